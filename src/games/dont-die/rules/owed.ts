import { type Message, msg, type Refusal, refuse } from '../../../engine';
import { assetOf, awaitingCharacter, characterOf, ownerOf } from './lookup';
import type { PointStep } from './rule-set';
import type { Asset, Character, State } from './state';

/** What the table must do next. Only `play` leaves it free. */
export type Owed =
  'over' | 'disaster' | 'cast' | 'result' | 'lives' | 'growth' | 'point' | PointStep | 'intro' | 'play';

export function growingAsset(state: State): Asset | undefined {
  const id = state.growing.find((asset) => !ownerOf(state, asset).fate);
  return id === undefined ? undefined : assetOf(state, id);
}

export function awaitingIntro(state: State): Character[] {
  return state.intros.map((id) => characterOf(state, id)).filter((character) => !character.fate);
}

export function owedBy(state: State): Owed {
  if (state.ending) return 'over';
  if (!state.central) return 'disaster';
  if (awaitingCharacter(state).length) return 'cast';
  if (state.challenge) return 'result';
  if (state.finale) return 'lives';
  if (growingAsset(state)) return 'growth';
  if (state.point) return state.point.step;
  if (state.pointDue) return 'point';
  return awaitingIntro(state).length ? 'intro' : 'play';
}

export const NEXT_STEPS: Record<Owed, Message> = {
  over: msg('The game is over.'),
  disaster: msg('The Core Dangers and the goal come first.'),
  cast: msg('Every player needs a character first.'),
  result: msg('Settle the Challenge that is on the table first.'),
  lives: msg('The way out has a price. Pay it first.'),
  growth: msg('A third Charge is waiting. Spend it first.'),
  point: msg('The Clock has run out. The Tension Point comes first.'),
  danger: msg('The Tension Point needs its new Core Danger first.'),
  tally: msg('A starting Core Danger must take a tally first.'),
  'code-red': msg('The Code Red comes first.'),
  zero: msg('The Zero Challenge comes first.'),
  option: msg('Write down the Survival Option first.'),
  intro: msg('That is not due during the intro scenes.'),
  play: msg('That is not due now.'),
};

/** Refuses unless the table is at one of these steps. */
export function unlessOwed(state: State, ...steps: Owed[]): Refusal | undefined {
  const owed = owedBy(state);
  return steps.includes(owed) ? undefined : refuse('not-now', NEXT_STEPS[owed]);
}

export function unlessAlive({ name, fate }: Character): Refusal | undefined {
  return (
    fate &&
    refuse(
      'not-alive',
      fate.cause === 'left' ? msg('{name} has left the story.', { name }) : msg('{name} is dead.', { name }),
    )
  );
}

export const gameIsOver = (): Refusal => refuse('over', msg('The game is over. Undo its ending to play on.'));
