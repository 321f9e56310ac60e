import { type Entry, type EntryBody, makeEntry, randomId } from './entry';
import { type Actor, type Game, isRefusal, type Refusal, type Typed, type Viewer } from './game';
import { decideMove, redoMove, undoMove } from './moves';
import { afterLaterSecrets } from './secrets';
import { Timeline } from './timeline';

/** A game played in memory by the real rules. New games, samples and tests are made this way. */
export class Playthrough<State = unknown, Command extends Typed = Typed, Event extends Typed = Typed, View = unknown> {
  readonly gameId = randomId();
  readonly timeline: Timeline<State, Event>;

  constructor(
    readonly game: Game<State, Command, Event, View>,
    readonly seed: string,
    /** The time of the next command. Move it on to let time pass. */
    public now: number,
  ) {
    this.timeline = new Timeline(game);
  }

  get state(): State {
    return this.timeline.state;
  }

  get entries(): Entry<Event>[] {
    return this.timeline.steps.map((step) => step.entry);
  }

  view(viewer: Viewer = 'room'): View {
    return this.game.view(this.state, viewer);
  }

  /** Several commands make one entry. */
  attempt(commands: Command | Command[], actor: Actor = 'host'): Event[] | Refusal {
    const move = decideMove(this.game, this.timeline, [commands].flat() as Command[], this, actor);
    if (isRefusal(move)) return move;
    if (move.events.length) this.add(move);
    return move.events;
  }

  /** Plays moves that must be accepted, an entry each. */
  play(...moves: (Command | Command[])[]): this {
    for (const move of moves) {
      const outcome = this.attempt(move);
      if (isRefusal(outcome)) throw new Error(`${JSON.stringify(move)} was refused: ${JSON.stringify(outcome.reason)}`);
    }
    return this;
  }

  undo(track = 'rules'): this {
    return this.turnBack(undoMove(this.timeline, track));
  }

  redo(track = 'rules'): this {
    return this.turnBack(redoMove(this.timeline, track));
  }

  private turnBack(move: EntryBody<never> | Refusal): this {
    for (const one of isRefusal(move) ? [move] : afterLaterSecrets(this.timeline, move)) this.add(one);
    return this;
  }

  add(move: EntryBody<Event> | Refusal): this {
    if (isRefusal(move)) throw new Error(JSON.stringify(move.reason));
    this.timeline.append(makeEntry({ gameId: this.gameId, seq: this.timeline.steps.length, at: this.now }, move));
    return this;
  }
}
