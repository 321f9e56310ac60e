import * as v from 'valibot';
import {
  byId,
  checkName,
  FreeText,
  Id,
  listOf,
  type Message,
  msg,
  type Refusal,
  refuse,
  required,
  type Step,
  tidy,
} from '../../../engine';
import { GOAL_KINDS, MOST, Phrase, TypedScenario } from './fields';
import { findAsset, findObstacle } from './lookup';
import { theRuling } from './ruling-words';
import { type Asset, command, event, type State } from './state';

const FIELDS = ['name', 'archetype', 'fear', 'title', 'genre', 'place', 'time', 'goal'] as const;
type Field = (typeof FIELDS)[number];
export const Names = v.object(v.entriesFromList(FIELDS, v.optional(FreeText)));
export type Names = v.InferOutput<typeof Names>;

/** Anything with an id, or else `scenario`. */
function named(state: State, id: string): Names {
  if (id === 'scenario') return state.scenario;
  const lists: (Names & { id: string })[][] = [state.players, state.characters, state.dangers, state.survival];
  const found = lists.map((list) => byId(list, id)).find(Boolean);
  return required(found ?? findAsset(state, id) ?? findObstacle(state, id), 'something');
}

function failuresAgainst(state: State, id: string): Asset[] {
  return state.characters.flatMap(({ assets }) => assets.filter((asset) => asset.against === id));
}

function blankFilledLine(field: Field, text: string): Message {
  return {
    name: msg('Table ruling: the name is now “{text}”.', { text }),
    archetype: msg('Table ruling: the archetype is now “{text}”.', { text }),
    fear: msg('Table ruling: the fear is now “{text}”.', { text }),
    title: msg('Table ruling: the title is now “{text}”.', { text }),
    genre: msg('Table ruling: the genre is now “{text}”.', { text }),
    place: msg('Table ruling: the place is now “{text}”.', { text }),
    time: msg('Table ruling: the time is now “{text}”.', { text }),
    goal: msg('Table ruling: the goal is now “{text}”.', { text }),
  }[field];
}

export const renamed = event('renamed', {
  fields: { id: Id, field: v.picklist(FIELDS), to: Phrase, failures: v.optional(listOf(Id, MOST.marks)) },
  apply(state, { id, field, to, failures }) {
    const target = named(state, id);
    required(target[field], 'a name');
    target[field] = to;
    if (field !== 'name') return;
    for (const failure of failuresAgainst(state, id)) if (!failures || failures.includes(failure.id)) failure.name = to;
  },
  line({ id, field, to }, state) {
    const was = named(state, id)[field];
    if (!was) return blankFilledLine(field, to);
    return to
      ? msg('Table ruling: “{old}” is now “{text}”.', { old: was, text: to })
      : msg('Table ruling: “{old}” is now blank.', { old: was });
  },
  label: theRuling,
});

function checkNewName(state: State, id: string, field: Field, to: string): Refusal | undefined {
  if (field === 'goal') return to ? undefined : refuse('no-goal', msg('The scenario needs its goal.'));
  if (field === 'fear' && !to && !state.ruleSet.fears) return undefined;
  if (byId(state.survival, id) || findObstacle(state, id) || (id === 'scenario' && !to)) return undefined;
  const lists: { id: string; name: string }[][] = [state.players, state.characters, state.dangers];
  const peers = field === 'name' ? (lists.find((list) => byId(list, id)) ?? []) : [];
  const taken = peers.filter((peer) => peer.id !== id).map((peer) => peer.name);
  return checkName(to, taken, msg(/* Ends “Type a name for …”. */ '“{name}”', { name: named(state, id)[field] ?? '' }));
}

/** Adds an event for each of these names that has changed. */
export function renaming({ state, add }: Step<State>, id: string, names: Names): Refusal | undefined {
  const changes = FIELDS.flatMap((field) => {
    const to = names[field];
    return to === undefined || tidy(to) === named(state, id)[field] ? [] : [{ id, field, to: tidy(to) }];
  });
  const unfit = changes.map(({ field, to }) => checkNewName(state, id, field, to)).find(Boolean);
  // A Failure follows its Danger's name, unless the table has given it one of its own.
  const failures = failuresAgainst(state, id).flatMap((failure) =>
    failure.name === named(state, id).name ? failure.id : [],
  );
  return unfit ?? add(...changes.map((change) => renamed(change.field === 'name' ? { ...change, failures } : change)));
}

export const rename = command({
  fields: { id: Id, names: Names },
  from: 'room',
  decide: (step, { id, names }) => renaming(step, id, names),
});

export const goalKindRuled = event('goal-kind-ruled', {
  fields: { goalKind: v.picklist(GOAL_KINDS) },
  apply(state, { goalKind }) {
    state.scenario.goalKind = goalKind;
  },
  line: ({ goalKind }) =>
    ({
      escape: msg('Table ruling: the goal is now to escape the disaster.'),
      defeat: msg('Table ruling: the goal is now to defeat the disaster.'),
      subvert: msg('Table ruling: the goal is now to subvert the disaster.'),
    })[goalKind],
  label: theRuling,
});

export const ruleScenario = command({
  fields: { scenario: TypedScenario },
  from: 'room',
  decide(step, { scenario: { goalKind, ...names } }) {
    if (goalKind === step.state.scenario.goalKind) return renaming(step, 'scenario', names);
    return renaming(step, 'scenario', names) ?? step.add(goalKindRuled({ goalKind }));
  },
});
