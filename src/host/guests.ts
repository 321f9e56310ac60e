import { effect, type Signal, signal, untracked } from '@preact/signals';
import * as v from 'valibot';
import type { Frame } from '../engine/connection';
import { randomId } from '../engine/entry';
import { refuse } from '../engine/game';
import type { HeadlessKit } from '../engine/kit';
import { msg } from '../engine/message';
import { RELAY_LIMITS } from '../engine/relay';
import { isSameBuild } from '../engine/release';
import type { Seated } from '../engine/roster';
import { type Answer, type AtTheDoor, Request, type Showing, type Wish } from '../engine/screens';
import { connect, type HostedConnection } from './connect';
import { type Invitations, phonesUntil, writeInvitations } from './invitations';
import type { OpenGame } from './open-game';

const NO_SEAT = refuse('no-seat', msg('This screen has no seat in the game.'));
const GARBLED = refuse('garbled', msg('The tablet could not make sense of that, so nothing was changed.'));

const RequestText = v.pipe(v.string(), v.parseJson(), Request);

interface Guest {
  tell(text: string): void;
  token?: string;
  wish?: Wish;
  /** What it was last told, so that it is told nothing twice. */
  told?: string;
  tracks?: Frame['tracks'];
}

export interface Knock extends Wish {
  guest: string;
}

export interface Attendance {
  seats: (Seated & { phone?: 'connected' | 'away' })[];
  displays: number;
  knocks: Knock[];
}

export interface GuestsOptions {
  release: string;
  /** Whether the table's stop screen is up. Every guest's follows it. */
  stopped: Signal<boolean>;
  onStop(): void;
}

type Open = NonNullable<Invitations['open']>;

/** The phones and displays of one open game, whichever way they are connected. Each is told only what its token allows. */
export class Guests {
  readonly attendance = signal<Attendance>({ seats: [], displays: 0, knocks: [] });
  private readonly guests = new Map<string, Guest>();
  /** By player. A seat's frames go on while its phone is away, so that a move sent late is judged on what it saw. */
  private readonly streams = new Map<string, HostedConnection>();
  private readonly stream = randomId();
  private readonly room: HostedConnection;
  private readonly stopFollowing: (() => void)[];
  private seats: Seated[] = [];
  private open: Open;
  private lastPhoneAt: number;

  constructor(
    private readonly game: OpenGame,
    private readonly kit: Pick<HeadlessKit, 'seats'>,
    invitations: Invitations,
    private readonly options: GuestsOptions,
  ) {
    this.lastPhoneAt = invitations.lastPhoneAt;
    this.open = invitations.open ?? { key: randomId(), display: randomId(), seats: [] };
    this.room = connect(game, 'room');
    if (invitations.stopped) options.onStop();
    // Later than the streams' own listeners, which may be added after this one.
    const afterFrames = (): void => queueMicrotask(() => this.update());
    const followStop = effect(() => {
      void options.stopped.value;
      untracked(() => {
        void this.store();
        this.update();
      });
    });
    this.stopFollowing = [game.onChange(afterFrames), followStop];
  }

  get key(): string {
    return this.open.key;
  }

  get displayToken(): string {
    return this.open.display;
  }

  /** Never throws: a guest may send anything at all. */
  async receive(id: string, text: unknown, tell: Guest['tell']): Promise<string> {
    const { success, output: request } = v.safeParse(RequestText, text);
    const answer = success && (await this.answer(id, request, tell).catch(() => undefined));
    return JSON.stringify(answer || { refusal: GARBLED });
  }

  leave(id: string): void {
    if (this.guests.delete(id)) this.update();
  }

  /** A seat has one token, so whichever phone had the seat before loses it. */
  async letIn({ guest: id, seat, mark }: Knock): Promise<void> {
    const guest = this.guests.get(id);
    if (guest?.wish?.mark !== mark || guest.wish.seat !== seat) return;
    const token = seat === undefined ? this.open.display : randomId();
    if (seat !== undefined) {
      this.dropSeat(seat);
      this.open.seats.push({ player: seat, token });
      await this.store();
    }
    Object.assign(guest, { token, wish: undefined });
    this.update();
  }

  turnAway({ guest: id }: Knock): void {
    const guest = this.guests.get(id);
    if (guest?.wish) this.sendBack(guest, 'refused');
    this.update();
  }

  async free(player: string): Promise<void> {
    this.dropSeat(player);
    this.update();
    await this.store();
  }

  async freeDisplays(): Promise<void> {
    this.open.display = randomId();
    this.update();
    await this.store();
  }

  /** Revokes every token, and the room itself. */
  async switchOff(): Promise<void> {
    for (const { player } of this.open.seats) this.dropSeat(player);
    for (const guest of this.guests.values()) this.show(guest, { as: 'closed' });
    this.close();
    await this.store(true);
  }

  /** The tokens stay good for the next time that the game is opened. */
  close(): void {
    for (const stop of this.stopFollowing) stop();
    for (const stream of [this.room, ...this.streams.values()]) stream.disconnect();
    this.guests.clear();
  }

  private async answer(id: string, request: Request, tell: Guest['tell']): Promise<Answer> {
    if (request.type === 'hello') {
      const guest = { tell, token: request.token, wish: request.wish };
      this.guests.delete(id);
      if (isSameBuild(request.release, this.options.release)) this.guests.set(id, guest);
      else this.show(guest, { as: 'other-release', release: this.options.release });
      this.update();
      return {};
    }
    const player = this.playerOf(this.guests.get(id)?.token);
    if (player === undefined) return { refusal: NO_SEAT };
    if (request.type === 'history') return { history: await this.streamOf(player).history() };
    if (request.type === 'send') {
      return { refusal: await this.streamOf(player).send(request.commands, request.seen, request.id) };
    }
    this.options.onStop();
    return {};
  }

  private playerOf(token: string | undefined): string | undefined {
    return this.open.seats.find((seat) => seat.token === token)?.player;
  }

  private streamOf(player: string): HostedConnection {
    const stream = this.streams.get(player) ?? connect(this.game, { player, onPhone: true });
    this.streams.set(player, stream);
    return stream;
  }

  private dropSeat(player: string): void {
    const others = this.open.seats.filter((seat) => seat.player !== player);
    if (others.length < this.open.seats.length) this.lastPhoneAt = this.game.timeline.steps.length;
    this.open.seats = others;
  }

  private store(off = false): Promise<void> {
    const on = { open: this.open, stopped: this.options.stopped.peek() };
    const invitations = { ...(!off && on), lastPhoneAt: this.lastPhoneAt };
    this.game.phonesUntil = phonesUntil(invitations);
    return writeInvitations(this.game.id, invitations);
  }

  private door(): AtTheDoor {
    return { as: 'door', game: this.game.log.row.game, title: this.room.frame.peek().title, seats: this.seats };
  }

  private sendBack(guest: Guest, sentBack: AtTheDoor['sentBack']): void {
    Object.assign(guest, { token: undefined, wish: undefined, tracks: undefined, told: JSON.stringify(this.door()) });
    guest.tell(JSON.stringify({ ...this.door(), sentBack }));
  }

  private show(guest: Guest, showing: Showing): void {
    const text = JSON.stringify(showing);
    if (text !== guest.told) guest.tell(text);
    guest.told = text;
  }

  private showFrame(guest: Guest, token: string, seat: Seated | undefined): void {
    const { tracks, undo, redo, ...frame } = (seat ? this.streamOf(seat.id) : this.room).frame.peek();
    const stopped = this.options.stopped.peek();
    const told = [token, frame.seq, stopped].join();
    if (told === guest.told) return;
    const textWith = (sent: Frame['tracks'] | undefined): string =>
      JSON.stringify({
        ...{ as: 'guest', game: this.game.log.row.game, token, seat, stream: this.stream, stopped, now: Date.now() },
        frame: { ...frame, tracks: sent },
      } satisfies Showing);
    const hasTracks = guest.tracks && Object.keys(tracks).every((name) => tracks[name] === guest.tracks?.[name]);
    const text = textWith(hasTracks ? undefined : tracks);
    const blank = (): Frame['tracks'] => Object.fromEntries(Object.keys(tracks).map((name) => [name, { marks: [] }]));
    // A map too large for the relay must not cost a display the rest of its frame.
    guest.tell(text.length > RELAY_LIMITS.fromHost ? textWith(blank()) : text);
    Object.assign(guest, { told, tracks });
  }

  /** Tells each guest what has changed for it, and nothing if nothing has. */
  private update(): void {
    const { view } = this.room.frame.peek();
    if (view !== undefined) this.seats = this.kit.seats(view).map(({ id, name }) => ({ id, name }));
    const seatOf = (player: string | undefined): Seated | undefined => this.seats.find(({ id }) => id === player);
    // The id of a player who is gone may be given to another.
    const gone = view === undefined ? undefined : this.open.seats.find(({ player }) => !seatOf(player));
    if (gone) return void this.free(gone.player);

    for (const guest of this.guests.values()) {
      const { token, wish } = guest;
      const seat = seatOf(this.playerOf(token));
      if (token !== undefined && (seat || token === this.open.display)) this.showFrame(guest, token, seat);
      else if (token !== undefined) this.sendBack(guest, 'freed');
      else if (wish?.seat !== undefined && !seatOf(wish.seat)) this.sendBack(guest, 'refused');
      else this.show(guest, this.door());
    }
    this.takeAttendance();
  }

  private takeAttendance(): void {
    const tokens = [...this.guests.values()].map(({ token }) => token);
    const attendance: Attendance = {
      seats: this.seats.map((seat) => {
        const token = this.open.seats.find(({ player }) => player === seat.id)?.token;
        return token ? { ...seat, phone: tokens.includes(token) ? 'connected' : 'away' } : seat;
      }),
      displays: tokens.filter((token) => token === this.open.display).length,
      knocks: [...this.guests].flatMap(([guest, { wish, token }]) => (wish && !token ? { ...wish, guest } : [])),
    };
    if (JSON.stringify(attendance) !== JSON.stringify(this.attendance.peek())) this.attendance.value = attendance;
  }
}
