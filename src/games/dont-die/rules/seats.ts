import * as v from 'valibot';
import { FreeText, Id, msg, type Refusal, refuse, type Step, sameName, tidy } from '../../../engine';
import { characterEntered, checkConcept, entranceOf, resumeChallenge, sealFate } from './characters';
import { asItMayEnter, dealSlip } from './factions';
import { MOST, Name, ROSTER, Sides, TypedConcept } from './fields';
import { living, nameOf, playerOf, present } from './lookup';
import { owedBy } from './owed';
import { Names, renaming } from './renaming';
import { STARTING_DICE } from './rule-set';
import { type Character, command, event, type Player, type State } from './state';
import { V1_DICE } from './version-1';

/** Tension may reach the number of players who ever sat down, and no more. */
export const doomLimit = (state: State): number => state.players.length;

/** The players who may bring in a new character now. */
export function playersWithoutCharacter(state: State): Player[] {
  const alive = living(state);
  return state.ruleSet.newCharacters
    ? present(state).filter(({ id }) => !alive.some(({ player }) => player === id))
    : [];
}

/** The living one, or else the last that this player had. */
export function characterPlayedBy(state: State, player: string): Character | undefined {
  const played = state.characters.filter((character) => character.player === player);
  return played.find(({ fate }) => !fate) ?? played.at(-1);
}

export function seatPlayer(state: State, name: string, heroDie: Sides): void {
  state.players.push({ id: `p${state.players.length + 1}`, name, left: false, sawSlip: false });
  state.heroPool.push(heroDie);
}

export const playerJoined = event('player-joined', {
  fields: { name: Name, heroDie: v.optional(Sides) },
  apply: (state, { name, heroDie = V1_DICE.hero }) => seatPlayer(state, name, heroDie),
  line: ({ name, heroDie = V1_DICE.hero }, state) =>
    msg('Table ruling: {name} joins. The Hero Pool gains a d{sides}, and Tension may now reach {most}.', {
      name,
      sides: heroDie,
      most: doomLimit(state) + 1,
    }),
  label: ({ name }) => msg(/* Follows “Undo”. */ '{name} joining', { name }),
});

export function leaverNamed(state: State, name: string): Player | undefined {
  return state.players.find((player) => player.left && sameName(player.name, name));
}

/** The name of a player who has left brings that player back, with the character that they had. */
export const join = command({
  fields: { name: FreeText, concept: v.optional(TypedConcept) },
  from: 'room',
  decide(step, { name, concept: typed }, world) {
    const { state } = step;
    const leaver = leaverNamed(state, name);
    if (leaver) return bringBack(step, leaver.id);
    if (state.players.length >= MOST.seats)
      return refuse(
        'too-many',
        msg('A game takes {count, plural, one {# player} other {# players}} in all.', { count: MOST.seats }),
      );
    const player = `p${state.players.length + 1}`;
    const concept = typed && asItMayEnter(state, player, typed);
    const refusal = ROSTER.checkJoin(present(state), name) ?? (concept && checkConcept(state, concept, tidy(name)));
    if (refusal) return refusal;
    step.add(playerJoined({ name: tidy(name), heroDie: STARTING_DICE.hero }));
    if (concept) step.add(characterEntered(entranceOf(state, player, concept)));
    return dealSlip(step, player, world);
  },
});

export const playerLeft = event('player-left', {
  fields: { player: Id },
  apply(state, { player }) {
    playerOf(state, player).left = true;
    for (const character of living(state)) {
      if (character.player === player) sealFate(state, character.id, { cause: 'left', threats: [] });
    }
  },
  line: ({ player }, state) => msg('Table ruling: {name} leaves the table.', { name: nameOf(state, player) }),
  label: ({ player }, state) => msg(/* Follows “Undo”. */ '{name} leaving', { name: nameOf(state, player) }),
});

export const leave = command({
  fields: { player: Id, names: v.optional(Names) },
  from: 'room',
  decide(step, { player, names = {} }) {
    const { state } = step;
    const { name, left } = playerOf(state, player);
    if (left) return refuse('left', msg('{name} has already left.', { name }));
    const tooFew = ROSTER.checkLeave(present(state), player);
    if (tooFew) return tooFew;
    if (
      !['disaster', 'cast'].includes(owedBy(state)) &&
      living(state).every((character) => character.player === player)
    ) {
      return refuse(
        'last-alive',
        msg('{name} plays the last living character. End the game by agreement instead.', { name }),
      );
    }
    return renaming(step, player, names) ?? step.add(playerLeft({ player }));
  },
});

export const playerReturned = event('player-returned', {
  fields: { player: Id },
  apply(state, { player }) {
    playerOf(state, player).left = false;
    for (const character of state.characters) {
      if (character.player !== player || character.fate?.cause !== 'left') continue;
      character.fate = undefined;
      resumeChallenge(state, character.id);
    }
  },
  line: ({ player }, state) => msg('Table ruling: {name} is back at the table.', { name: nameOf(state, player) }),
  label: ({ player }, state) => msg(/* Follows “Undo”. */ '{name} coming back', { name: nameOf(state, player) }),
});

export function bringBack({ state, add }: Step<State>, player: string): Refusal | undefined {
  const { left, name } = playerOf(state, player);
  return left ? (ROSTER.checkJoin(present(state), name) ?? add(playerReturned({ player }))) : undefined;
}

export const rejoin = command({
  fields: { player: Id },
  from: 'room',
  decide: (step, { player }) => bringBack(step, player),
});
