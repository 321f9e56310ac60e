import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Connection, Frame } from '../engine/connection';
import { randomId } from '../engine/entry';
import { type Refusal, refuse, required, type Typed } from '../engine/game';
import { msg } from '../engine/message';
import { RELAY_LIMITS } from '../engine/relay';
import { type Answer, type AtTheDoor, Move, type Request, type Showing, Wish } from '../engine/screens';
import type { Line, LineListener, Trouble } from './lines';
import type { Values } from './values';

const BEHIND = refuse('behind', msg('This phone is not in touch with the tablet, so that tap did nothing.'));
const REFUSALS: Partial<Record<Trouble, Refusal>> = {
  'too-fast': refuse('too-fast', msg('That is too many taps at once. Wait a moment, and try again.')),
  'too-large': refuse(
    'too-large',
    msg('That is too much to send from a phone: the limit is {most, number} characters.', {
      most: RELAY_LIMITS.fromGuest,
    }),
  ),
};
/** No frame has this number, so a move that names it is stale, unless it was made already. */
const NO_FRAME = -1;
const RETRY_MS = 1000;

const Pending = v.object({ move: Move, stream: v.string(), turn: v.number() });
type Pending = v.InferOutput<typeof Pending>;

/** What a guest keeps through a reload. */
const Memory = v.object({
  room: v.optional(v.string()),
  token: v.optional(v.string()),
  wish: v.optional(Wish),
  /** Moves that have had no answer, oldest first. */
  pending: v.optional(v.array(Pending), []),
  /** The last of the frame's `takenBack` that its player has read. */
  read: v.optional(v.number(), -1),
});
type Memory = v.InferOutput<typeof Memory>;

export interface VisitOptions {
  release: string;
  /** Where the memory is kept, and its key there. */
  values: Values;
  key: string;
  /** `room` gives the whole id of the room once it is known, which no other host can have. */
  openLine(listener: LineListener, room: () => string | undefined): Line;
  /** Hears what became of a move from before a reload, which no tap is waiting for. */
  onLateRefusal(refusal: Refusal): void;
}

/** One phone's or display's stay at a table. It comes back by itself, and sends each move until it has an answer. */
export class Visit implements Connection {
  readonly showing = signal<Showing | undefined>(undefined);
  /** Why the screen may be behind. Nothing, while it is up to date. */
  readonly trouble = signal<Trouble | 'connecting' | undefined>('connecting');
  readonly sentBack = signal<AtTheDoor['sentBack']>(undefined);
  /** Stop was pressed here, and the table has not heard yet. */
  readonly stopping = signal(false);
  readonly memory = computed(() =>
    v.parse(v.fallback(Memory, v.parse(Memory, {})), this.options.values.get(this.options.key).value),
  );
  private readonly latest = signal<Frame | undefined>(undefined);
  /** Read it only once the guest has been let in. */
  readonly frame = computed(() => required(this.latest.value, 'a frame'));
  private readonly waiting = new Map<string, (refusal: Refusal | undefined) => void>();
  private readonly line: Line;
  private stream = '';
  /** The host's time, less this page's own steady time. */
  private offset = 0;
  /** Counts the times that the host was found or lost. A request from an earlier one is not waited for. */
  private contact = 0;
  private sendingIn: number | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: VisitOptions) {
    const listener: LineListener = {
      onHost: (room) => {
        if (room) this.remember({ room });
        this.lose('connecting');
        void this.hello();
      },
      onTrouble: (trouble) => this.lose(trouble),
      onText: (text) => this.receive(JSON.parse(text)),
    };
    this.line = options.openLine(listener, () => this.memory.peek().room);
  }

  readonly now = (): number => Math.round(performance.now() + this.offset);

  /** Asks for a seat, or without one to be a display. */
  knock(seat?: string): void {
    this.sentBack.value = undefined;
    this.remember({ wish: { seat, mark: String(10 + Math.floor(Math.random() * 90)) } });
    void this.hello();
  }

  stopKnocking(): void {
    this.remember({ wish: undefined });
    void this.hello();
  }

  send(commands: Typed[], seen?: number): Promise<Refusal | undefined> {
    if (this.trouble.peek()) return Promise.resolve(BEHIND);
    const move = { id: randomId(), commands, seen } as Move;
    const sent = { move, stream: this.stream, turn: this.frame.peek().turn };
    this.remember({ pending: [...this.memory.peek().pending, sent] });
    return new Promise((answered) => {
      this.waiting.set(move.id, answered);
      void this.sendPending();
    });
  }

  async history(): ReturnType<Connection['history']> {
    return (await this.ask({ type: 'history' }))?.history ?? [];
  }

  /** It is sent until the table has heard. */
  stop(): void {
    this.stopping.value = true;
    if (!this.trouble.peek()) void this.sendStop();
  }

  remember(changes: Partial<Memory>): void {
    this.options.values.set(this.options.key, { ...this.memory.peek(), ...changes });
  }

  close(): void {
    this.line.close();
    this.lose('no-relay');
    for (const answered of this.waiting.values()) answered(undefined);
  }

  private lose(trouble: Trouble | 'connecting'): void {
    clearTimeout(this.retry);
    this.contact++;
    this.trouble.value = trouble;
  }

  /** Gives nothing if the host did not answer. Saying hello again then brings everything up to date. */
  private async ask(request: Request): Promise<Answer | undefined> {
    const { contact } = this;
    const answer = await this.line.ask(JSON.stringify(request));
    if ('text' in answer) return JSON.parse(answer.text);
    const refusal = request.type === 'send' ? REFUSALS[answer.refused] : undefined;
    if (refusal) return { refusal };
    if (contact === this.contact) {
      this.lose('no-host');
      this.retry = setTimeout(() => this.hello(), RETRY_MS);
    }
    return undefined;
  }

  private async hello(): Promise<void> {
    const { token, wish } = this.memory.peek();
    await this.ask({ type: 'hello', release: this.options.release, token, wish });
  }

  private async sendStop(): Promise<void> {
    if (await this.ask({ type: 'stop' })) this.stopping.value = false;
  }

  private receive(showing: Showing): void {
    const wasBehind = this.trouble.peek() !== undefined;
    batch(() => {
      if (showing.as === 'guest') {
        const { frame, token, stream, stopped, now } = showing;
        const last = this.latest.peek();
        const sameSeat = token === this.memory.peek().token;
        if (!sameSeat) this.remember({ token, wish: undefined, read: frame.takenBack?.at(-1)?.seq ?? -1 });
        // What happened while this screen was away or covered is not staged later.
        const news = wasBehind || stopped || !sameSeat ? { lines: [], cues: [] } : {};
        if (!sameSeat || stopped || stream !== this.stream || frame.seq !== last?.seq) {
          this.latest.value = { tracks: last?.tracks ?? {}, ...frame, ...news } as Frame;
        }
        if (!sameSeat) this.sentBack.value = undefined;
        this.stream = stream;
        this.offset = now - performance.now();
      } else if (showing.as === 'closed' || (showing.as === 'door' && showing.sentBack)) {
        this.remember({ token: undefined, wish: undefined });
        this.sentBack.value = showing.as === 'door' ? showing.sentBack : undefined;
      }
      this.showing.value = showing;
      this.trouble.value = undefined;
    });
    if (!wasBehind) return;
    if (this.stopping.peek()) void this.sendStop();
    void this.sendPending();
  }

  /** A host that has reloaded numbers its frames afresh. If the game has not moved on, the new frame is as good. */
  private seenNow({ move: { seen }, stream, turn }: Pending): number | undefined {
    if (seen === undefined || stream === this.stream) return seen;
    const frame = this.latest.peek();
    return frame?.turn === turn ? frame.seq : NO_FRAME;
  }

  /** One at a time, so that they arrive in order. */
  private async sendPending(): Promise<void> {
    const { contact } = this;
    const [next] = this.memory.peek().pending;
    if (!next || this.sendingIn === contact || this.trouble.peek()) return;
    const { id } = next.move;
    this.sendingIn = contact;
    const answer = await this.ask({ type: 'send', ...next.move, seen: this.seenNow(next) });
    if (contact !== this.contact) return;
    this.sendingIn = undefined;
    this.remember({ pending: this.memory.peek().pending.filter(({ move }) => move.id !== id) });
    const answered = this.waiting.get(id);
    this.waiting.delete(id);
    if (answered) answered(answer?.refusal);
    else if (answer?.refusal) this.options.onLateRefusal(answer.refusal);
    await this.sendPending();
  }
}
