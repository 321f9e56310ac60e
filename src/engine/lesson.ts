import type { Game, Typed } from './game';
import type { Message, Phrase } from './message';
import { Playthrough } from './playthrough';

export interface LessonStep<Command = Typed, View = unknown> {
  /** Whether the table stands here. It reads only the view, so an undo or a detour finds its own step. */
  when(view: View): boolean;
  /** What is going on and why, in a sentence or two. */
  say: Message;
  /** The words on the buttons to tap. The first that is in sight, can be used and is not yet picked gets the mark. */
  taps: Phrase[];
  /** What those taps come to. The last step has nothing left to do. */
  commands: Command[];
}

/** A scripted game. Its seed decides what the dice and cards will show. */
export interface Lesson<Command = Typed, View = unknown> {
  seed: string;
  /** They make the first entry, which Undo cannot take back. */
  opening: Command[];
  steps: LessonStep<Command, View>[];
}

/** The place of the step that the table stands at, or -1 if it has left the script. */
export function placeIn<View>({ steps }: Lesson<Typed, View>, view: View): number {
  return steps.findIndex((step) => step.when(view));
}

/** The lesson's game as the script leaves it before the step at `place`. */
export function playedTo(rules: Game, { seed, opening, steps }: Lesson, place: number, now: number): Playthrough {
  const played = steps.slice(0, place).flatMap(({ commands }) => commands);
  return new Playthrough(rules, seed, now).play(opening, ...played);
}
