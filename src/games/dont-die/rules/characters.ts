import * as v from 'valibot';
import {
  byId,
  type Cue,
  checkName,
  Id,
  listed,
  type Message,
  msg,
  type Refusal,
  refuse,
  sentences,
  tidy,
} from '../../../engine';
import { KIND_NAMES } from '../content/terms';
import { checkBest, writeAsset } from './assets';
import { freeLockedDangers } from './dangers';
import { asItMayEnter } from './factions';
import { Concept, Ids, Sides, TypedConcept } from './fields';
import { assertExists, awaitingCharacter, characterOf, living, nameOf, playerOf, threatName } from './lookup';
import { STARTING_DICE } from './rule-set';
import { CAUSES, command, event, type Fate, type State } from './state';
import { V1_DICE } from './version-1';

/** Why this character cannot enter the story, if it cannot. */
export function checkConcept(state: State, concept: Concept, player: string): Refusal | undefined {
  const name = tidy(concept.name);
  const taken = state.characters.map((character) => character.name);
  return (
    checkName(concept.name, taken, msg(/* Ends “Type a name for …”. */ '{player}’s character', { player })) ??
    checkName(concept.archetype, [], msg(/* Ends “Type a name for …”. */ '{name}’s Archetype', { name })) ??
    checkName(
      concept.best,
      [],
      msg(/* Ends “Type a name for …”. */ '{name}’s d10 {kind}', { name, kind: KIND_NAMES[concept.bestKind] }),
    ) ??
    checkName(concept.goal, [], msg(/* Ends “Type a name for …”. */ '{name}’s first Goal', { name })) ??
    (state.ruleSet.fears
      ? checkName(concept.fear, [], msg(/* Ends “Type a name for …”. */ '{name}’s Fear', { name }))
      : undefined) ??
    checkBest(state, concept.best)
  );
}

interface Entrance {
  player: string;
  concept: Concept;
  bestDie: Sides;
  goalDie: Sides;
}

export function entranceOf(state: State, player: string, concept: Concept): Entrance {
  const { name, archetype, bestKind, best, goal, fear } = concept;
  return {
    player,
    concept: {
      name: tidy(name),
      archetype: tidy(archetype),
      bestKind,
      best: tidy(best),
      goal: tidy(goal),
      fear: state.ruleSet.fears ? tidy(fear) : '',
    },
    bestDie: STARTING_DICE.best,
    goalDie: STARTING_DICE.goal,
  };
}

/** Moves the newest character ahead of those of later seats, in the cast and in the queue for intros. */
function moveToSeat(state: State, who: string): void {
  const seatOf = (id: string): number => state.players.findIndex((seat) => seat.id === characterOf(state, id).player);
  const later = state.characters.findIndex(({ id }) => seatOf(id) > seatOf(who));
  if (later >= 0) state.characters.splice(later, 0, ...state.characters.splice(-1));
  state.intros.sort((one, other) => seatOf(one) - seatOf(other));
}

export const characterEntered = event('character-entered', {
  fields: {
    player: Id,
    concept: Concept,
    bestDie: v.optional(Sides),
    goalDie: v.optional(Sides),
    intro: v.optional(v.boolean()),
    /** Goes in at the player's seat, not at the end of the cast. */
    seated: v.optional(v.boolean()),
  },
  apply(state, { player, concept, bestDie = V1_DICE.best, goalDie = V1_DICE.goal, intro, seated }) {
    const { name, archetype, fear, bestKind, best, goal } = concept;
    const id = `c${state.characters.length + 1}`;
    const character = {
      id,
      player: playerOf(state, player).id,
      name,
      archetype,
      fear,
      concept: { ...concept },
      assets: [],
    };
    writeAsset(character, { kind: bestKind, name: best, sides: bestDie });
    writeAsset(character, { kind: 'goal', name: goal, sides: goalDie });
    state.characters.push(character);
    state.spotlight.since[id] = state.rolls;
    if (intro) state.intros.push(id);
    if (seated) moveToSeat(state, id);
  },
  line: ({ player, concept: { name, archetype, best, goal, fear } }, state) =>
    sentences(
      msg('{player} plays {name}, {archetype}. Best at: {best}. Goal: {goal}.', {
        player: nameOf(state, player),
        name,
        archetype,
        best,
        goal,
      }),
      fear && msg('Fear: {fear}.', { fear }),
    ),
  label: ({ concept }) => msg(/* Follows “Undo”. */ '{name}’s arrival', { name: concept.name }),
});

/** A player's first character, if setup left it open, or another after a death. */
export const bringCharacter = command({
  fields: { player: Id, concept: TypedConcept },
  from: ({ player }) => player,
  decide({ state, add }, { player, concept: typed }) {
    const concept = asItMayEnter(state, player, typed);
    const { name, left } = playerOf(state, player);
    const first = byId(awaitingCharacter(state), player) !== undefined;
    if (!first && !state.ruleSet.newCharacters)
      return refuse('option-off', msg('New characters need the Fresh blood option.'));
    if (left) return refuse('left', msg('{name} has left the table.', { name }));
    if (living(state).some((character) => character.player === player)) {
      return refuse('still-alive', msg('{name} already has a living character.', { name }));
    }
    return (
      checkConcept(state, concept, name) ??
      add(
        characterEntered({
          ...entranceOf(state, player, concept),
          ...(first && { intro: state.introsWanted, seated: true }),
        }),
      )
    );
  },
});

/** Takes a character out of play, and with them any Challenge that was theirs. */
export function sealFate(state: State, who: string, fate: Fate): void {
  characterOf(state, who).fate = fate;
  const challenge = state.challenge?.who === who ? state.challenge : undefined;
  const preparing = state.preparing === who ? who : undefined;
  if (challenge || preparing) state.interrupted = { who, challenge, preparing, pointDue: state.pointDue };
  if (challenge) state.challenge = undefined;
  if (preparing) state.preparing = undefined;
}

/** Gives a character who is back in play the Challenge that they were taken out of. */
export function resumeChallenge(state: State, who: string): void {
  if (state.interrupted?.who !== who) return;
  state.challenge ??= state.interrupted.challenge;
  state.preparing ??= state.interrupted.preparing;
  state.pointDue &&= state.interrupted.pointDue;
  state.interrupted = undefined;
}

const dangersOf = (state: State, { threats }: Fate): Message => listed(threats.map((id) => threatName(state, id)));

/** A caption for a name: "fell to Black water". */
export function fateWords(state: State, fate: Fate): Message {
  const dangers = dangersOf(state, fate);
  return {
    dangers: msg(/* A caption after one or more names. */ 'fell to {dangers}', { dangers }),
    sacrifice: msg(/* A caption after a name. */ 'made a Heroic Sacrifice against {dangers}', { dangers }),
    volunteer: msg(/* A caption after one or more names. */ 'volunteered, so that the others could live'),
    lot: msg(/* A caption after one or more names. */ 'drew the short lot at the very end'),
    ruling: msg(/* A caption after a name. */ 'died by a table ruling'),
    left: msg(/* A caption after a name. */ 'left the story'),
  }[fate.cause];
}

export const died = event('died', {
  fields: { who: Id, cause: v.picklist(CAUSES), threats: Ids, byRuling: v.optional(v.boolean()) },
  apply(state, { who, cause, threats, byRuling }) {
    assertExists(state, threatName, ...threats);
    sealFate(state, who, { cause, threats: [...threats] });
    if (!byRuling) freeLockedDangers(state);
  },
  line(death, state) {
    const values = { name: nameOf(state, death.who), dangers: dangersOf(state, death) };
    if (death.cause === 'ruling') return msg('{name} died by a table ruling.', values);
    if (death.byRuling) {
      return {
        dangers: msg('Table ruling: {name} fell to {dangers} after all.', values),
        sacrifice: msg('Table ruling: {name} made a Heroic Sacrifice against {dangers} after all.', values),
        volunteer: msg('Table ruling: {name} volunteered after all, so that the others could live.', values),
        lot: msg('Table ruling: {name} drew the short lot after all, at the very end.', values),
      }[death.cause];
    }
    return {
      dangers: msg('{name} fell to {dangers}.', values),
      sacrifice: msg('{name} made a Heroic Sacrifice against {dangers}.', values),
      volunteer: msg('{name} volunteered, so that the others could live.', values),
      lot: msg('{name} drew the short lot at the very end.', values),
    }[death.cause];
  },
  label: ({ who }, state) => msg(/* Follows “Undo”. */ '{name}’s death', { name: nameOf(state, who) }),
  cue(death, { after, events }): Cue {
    const dead = events.flatMap((other) => (died.is(other) ? characterOf(after, other.who).name : []));
    const banner = { icon: 'skull', words: listed(dead), sequel: fateWords(after, death), grave: true };
    // No banner once the game is lost: its own screen tells of the deaths.
    return { sound: 'knell', rank: 1, banner: after.ending && after.ending !== 'won' ? undefined : banner };
  },
});
