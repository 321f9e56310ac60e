import * as v from 'valibot';
import { listed, type Message, msg, refuse, required } from '../../../engine';
import { died, fateWords } from './characters';
import { Ids } from './fields';
import { assertExists, awaitingCharacter, characterOf, firstGoalOf, living } from './lookup';
import { unlessAlive, unlessOwed } from './owed';
import { type Character, command, ENDINGS, type Ending, event, type State } from './state';

export function endingWords(state: State, ending: Ending): Message {
  const names = living(state).map((character) => character.name);
  return {
    won: msg('The game is won. {count, plural, one {{names} survives} other {{names} survive}}.', {
      names: listed(names),
      count: names.length,
    }),
    doom: msg('Tension has passed the number of players. Doom takes everyone who was left.'),
    'all-dead': msg('Nobody is left alive.'),
    stopped: msg('The table agreed to stop here.'),
  }[ending];
}

/** How much of a win it was, by the survivors' first Goals. Nothing for a game that was not won. */
export function winOf(state: State): { full: boolean; name: Message; words: Message } | undefined {
  if (state.ending !== 'won') return undefined;
  const count = living(state).length;
  const achieved = living(state).filter((survivor) => firstGoalOf(survivor).achieved).length;
  if (achieved === count) {
    return { full: true, name: msg('A full win'), words: msg('Everyone who got out achieved their Goal.') };
  }
  if (achieved === 0) {
    return { full: false, name: msg('Bare survival'), words: msg('Nobody who got out achieved their Goal.') };
  }
  const words = msg('{achieved} of the {count, plural, other {# survivors}} achieved their Goal.', { achieved, count });
  return { full: false, name: msg('A partial win'), words };
}

/** How it ended for one character. Doom takes those who were still alive. */
export function finalFate(state: State, { fate }: Character): { survived: boolean; words: Message } {
  if (fate) return { survived: fate.cause === 'left', words: fateWords(state, fate) };
  if (state.ending === 'doom')
    return { survived: false, words: msg(/* A caption after a name. */ 'held on until doom came') };
  return {
    survived: true,
    words:
      state.ending === 'won'
        ? msg(/* A caption after a name. */ 'survived')
        : msg(/* A caption after a name. */ 'was still alive'),
  };
}

export const gameEnded = event('game-ended', {
  fields: { ending: v.picklist(ENDINGS) },
  apply(state, { ending }) {
    Object.assign(state, { ending, challenge: undefined, preparing: undefined });
  },
  line: ({ ending }, state) => endingWords(state, ending),
  label: () => msg(/* Follows “Undo”. */ 'the ending'),
  cue: ({ ending }) => ({ sound: ending === 'won' ? 'daybreak' : 'knell', rank: 3 }),
});

/** The ending that the table has come to, other than doom or by agreement. */
export function endingReached(state: State): Ending | undefined {
  if (living(state).length + awaitingCharacter(state).length === 0) return 'all-dead';
  return state.finale?.lives === 0 ? 'won' : undefined;
}

export const stopGame = command({
  fields: {},
  from: 'room',
  decide: ({ add }) => add(gameEnded({ ending: 'stopped' })),
});

export const lotsDrawn = event('lots-drawn', {
  fields: { among: Ids },
  apply(state, { among }) {
    assertExists(state, characterOf, ...among);
  },
  line: ({ among }, state) =>
    msg('{names} draw lots.', { names: listed(among.map((id) => characterOf(state, id).name)) }),
  label: () => msg(/* Follows “Undo”. */ 'the lots'),
  reveals: 'chance',
});

export const livesPaid = event('lives-paid', {
  fields: {},
  apply(state) {
    required(state.finale, 'a final Challenge').lives = 0;
  },
});

/** Lots fill whatever places the volunteers leave. With `realLots`, those named lost a draw at the table. */
export const payLives = command({
  fields: { volunteers: Ids, realLots: v.optional(v.boolean()) },
  from: 'room',
  decide({ state, add }, { volunteers, realLots }, { chance }) {
    const willing = [...new Set(volunteers)];
    const refusal =
      unlessOwed(state, 'lives') ?? willing.map((id) => unlessAlive(characterOf(state, id))).find(Boolean);
    if (refusal) return refusal;
    const { lives } = required(state.finale, 'a final Challenge');
    if (willing.length > lives)
      return refuse(
        'too-many',
        msg('The way out costs only {count, plural, one {# life} other {# lives}}.', { count: lives }),
      );
    // Everyone's place in the draw is fixed, so changing the volunteers cannot fish for another loser.
    const order = chance('lots').shuffle(living(state).map(({ id }) => id));
    const drawn = order.filter((id) => !willing.includes(id)).slice(0, lives - willing.length);
    const among = living(state).flatMap(({ id }) => (willing.includes(id) ? [] : id));
    if (drawn.length) add(lotsDrawn({ among }));
    for (const who of willing) add(died({ who, cause: realLots ? 'lot' : 'volunteer', threats: [] }));
    for (const who of drawn) add(died({ who, cause: 'lot', threats: [] }));
    return add(livesPaid({}));
  },
});
