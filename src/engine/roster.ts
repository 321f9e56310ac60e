import { type Refusal, refuse } from './game';
import { msg } from './message';
import { checkName, checkPlayers, THIS_PLAYER } from './names';

export interface Seated {
  id: string;
  name: string;
}

/** Who may sit down, change their name or leave. Each game records it in events of its own. */
export interface RosterRules {
  fewest: number;
  most: number;
  checkNames(names: readonly string[]): Refusal | undefined;
  checkJoin(seated: readonly Seated[], name: string): Refusal | undefined;
  checkRename(seated: readonly Seated[], id: string, name: string): Refusal | undefined;
  checkLeave(seated: readonly Seated[], id: string): Refusal | undefined;
}

const NEW_PLAYER = msg(/* Ends “Type a name for …”. */ 'the new player');
const NOT_SEATED = refuse('nobody', msg('There is no such player in this game.'));

const namesOf = (seated: readonly Seated[], except?: string): string[] =>
  seated.flatMap(({ id, name }) => (id === except ? [] : [name]));

const checkSeated = (seated: readonly Seated[], id: string): Refusal | undefined =>
  seated.some((player) => player.id === id) ? undefined : NOT_SEATED;

export function rosterRules(fewest: number, most: number): RosterRules {
  const full = refuse(
    'too-many',
    msg('The table is full: the game takes at most {most, plural, other {# players}}.', { most }),
  );
  const tooFew = refuse(
    'too-few',
    msg('The game needs {fewest, plural, other {# players}}. End it by agreement, or add someone first.', { fewest }),
  );
  return {
    fewest,
    most,
    checkNames: (names) => checkPlayers(names, fewest, most),
    checkJoin: (seated, name) => (seated.length >= most ? full : checkName(name, namesOf(seated), NEW_PLAYER)),
    checkRename: (seated, id, name) => checkSeated(seated, id) ?? checkName(name, namesOf(seated, id), THIS_PLAYER),
    checkLeave: (seated, id) => checkSeated(seated, id) ?? (seated.length <= fewest ? tooFew : undefined),
  };
}
