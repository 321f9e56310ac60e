import { builtIn, byId, listed, type Message, msg, type Refusal, refuse, required } from '../../../engine';
import type { Character, State } from './state';
import { NOTHING } from './supplies';

/** What the room knows of a character. */
export type Known = Omit<Character, 'pocket'>;

/** The state, or any view of it. */
export interface Room<Person extends Known = Known> {
  characters: readonly Person[];
}

export function newCharacter(id: string, name: string, family?: string, traits: string[] = []): Character {
  const rest = { heldBy: [], bug: false, plate: 0, body: false };
  return { id, name, family, traits: [...traits], health: 'well', pocket: { ...NOTHING }, ...rest };
}

export function find<Person extends Known>(room: Room<Person>, id: string | undefined): Person | undefined {
  return byId(room.characters, id);
}

/** The ids of the families in the order of their letters. One that is removed leaves a gap. */
export const letterOrder = ({ lettered = [], families }: Pick<State, 'lettered' | 'families'>): string[] =>
  unique([...lettered, ...families.map(({ id }) => id)]);

export function character(state: State, id: string): Character {
  return required(find(state, id), 'a character');
}

export function assertExists(state: State, ...ids: (string | undefined)[]): void {
  for (const id of ids) if (id !== undefined) required(find(state, id), 'a character');
}

const SOMEONE = builtIn('gs.someone', msg(/* In place of a name that is not known. */ 'Someone'));

export function nameOf(room: Room, id: string | undefined): string {
  return find(room, id)?.name ?? SOMEONE;
}

export function namesOf(room: Room, ids: readonly string[], most?: number): Message {
  const names = ids.map((id) => nameOf(room, id));
  return listed(names, most);
}

export function idsOf(people: readonly Known[]): string[] {
  return people.map(({ id }) => id);
}

export function unique(ids: readonly string[]): string[] {
  return [...new Set(ids)];
}

/** Alive, and inside. */
export function isPresent(person: Known): boolean {
  return person.health !== 'dead' && !person.left;
}

export function present<Person extends Known>(room: Room<Person>): Person[] {
  return room.characters.filter(isPresent);
}

export function isRestrained(person: Known): boolean {
  return person.heldBy.length > 0;
}

const NOBODY = refuse('nobody', msg('There is no such player in this game.'));

/** Why these characters cannot take part in what happens inside, if one of them cannot. */
export function checkPresent(room: Room, ...ids: string[]): Refusal | undefined {
  for (const id of ids) {
    const person = find(room, id);
    if (!person) return NOBODY;
    if (person.health === 'dead') return refuse('dead', msg('{name} is dead.', { name: nameOf(room, id) }));
    if (person.left)
      return refuse('outside', msg('{name} is outside, and there is no way back.', { name: nameOf(room, id) }));
  }
  return undefined;
}

/** Why nothing can come out of the store, if nothing can. Under the vote, some voter is always free. */
export function checkKeeper(room: Room & Pick<State, 'control'>): Refusal | undefined {
  const keeper = find(room, room.control.who);
  if (!keeper || !isRestrained(keeper)) return undefined;
  return refuse(
    'restrained',
    msg('{name} is restrained, and cannot work the store. Release them, or take it over.', {
      name: nameOf(room, keeper.id),
    }),
  );
}

/** What takes a well character with free hands. */
export type Effort = 'hold' | 'help' | 'seize';
/** What takes free hands. */
export type Action = Effort | 'leave' | 'shoot' | 'search' | 'work-store';

function heldBack(name: string, action: Action): Message {
  return {
    hold: msg('{name} is restrained, and cannot hold anyone.', { name }),
    help: msg('{name} is restrained, and cannot help anyone out.', { name }),
    seize: msg('{name} is restrained, and cannot seize the store.', { name }),
    leave: msg('{name} is restrained, and cannot leave.', { name }),
    shoot: msg('{name} is restrained, and cannot shoot.', { name }),
    search: msg('{name} is restrained, and cannot search anyone.', { name }),
    'work-store': msg('{name} is restrained, and cannot work the store.', { name }),
  }[action];
}

/** As `checkPresent`, for what a restrained character cannot do. */
export function checkFree(room: Room, id: string, action: Action): Refusal | undefined {
  const held = find(room, id)?.heldBy.length;
  return checkPresent(room, id) ?? (held ? refuse('restrained', heldBack(nameOf(room, id), action)) : undefined);
}

/** Clears what applies only to someone who is alive and inside. */
export function clearInsideState(state: State, person: Character): void {
  Object.assign(person, { heldBy: [], bug: false, plate: 0 });
  state.dying = state.dying.filter(({ who }) => who !== person.id);
  if (state.gunshot?.by === person.id) state.gunshot = undefined;
}
