import * as v from 'valibot';
import { byId, FreeText, Id, listOf, msg, refuse, required, Text, tidy } from '../../../engine';
import { type Family, LONGEST_LIST } from './fields';
import { character, idsOf, namesOf } from './people';
import { command, event, type State } from './state';
import { type FamilyStory, STORY_PARTS, storyOf } from './stories';

const Part = v.optional(FreeText);
const STORY = { label: Part, relationship: Part, tie: Part, attitude: Part };

/** A family before the game opens, with its members by name. */
export const FamilyPlan = v.object({ members: listOf(FreeText, LONGEST_LIST), ...STORY });
export type FamilyPlan = v.InferOutput<typeof FamilyPlan>;

/** Pairs in the order given. An odd guest makes the last pair a triad, or is a family of one. */
export function proposeFamilies(guests: readonly string[]): FamilyPlan[] {
  const count = Math.min(guests.length, Math.max(1, Math.floor(guests.length / 2)));
  return Array.from({ length: count }, (_, at) => ({
    members: guests.slice(at * 2, at === count - 1 ? undefined : at * 2 + 2),
  }));
}

/** After the guest list has changed: whole families stay as they are, and everyone else is paired off afresh. */
export function refitFamilies(families: readonly FamilyPlan[], guests: readonly string[]): FamilyPlan[] {
  const kept = families.flatMap((family) => {
    const members = family.members.filter((name) => guests.includes(name));
    return members.length >= Math.min(2, family.members.length) ? [{ ...family, members }] : [];
  });
  const rest = guests.filter((name) => !kept.some(({ members }) => members.includes(name)));
  const host = rest.length === 1 ? kept.findLast(({ members }) => members.length < 3) : undefined;
  if (!host) return [...kept, ...proposeFamilies(rest)];
  return kept.map((family) => (family === host ? { ...host, members: [...host.members, ...rest] } : family));
}

export function swapGuests(families: readonly FamilyPlan[], one: string, other: string): FamilyPlan[] {
  const swapped = (name: string): string => (name === one ? other : name === other ? one : name);
  return families.map((family) => ({ ...family, members: family.members.map(swapped) }));
}

/** `to` is a place in the list. One past its end founds a new family. */
export function moveGuest(families: readonly FamilyPlan[], guest: string, to: number): FamilyPlan[] {
  return [...families, { members: [] }]
    .map((family, at) => {
      const others = family.members.filter((name) => name !== guest);
      return { ...family, members: at === to ? [...others, guest] : others };
    })
    .filter(({ members }) => members.length > 0);
}

export function tidyFamily(id: string, story: Partial<FamilyStory>): Family {
  const { label, relationship, tie, attitude } = storyOf(story);
  return {
    id,
    label: tidy(label) || undefined,
    relationship: tidy(relationship),
    tie: tidy(tie),
    attitude: tidy(attitude),
  };
}

/** It holds only the parts that were written, so that one member's edit never makes another's stale. */
export const storySet = event('family-story-set', {
  fields: { id: Id, ...v.entriesFromList(STORY_PARTS, v.optional(Text)) },
  apply(state, told) {
    const family = familyOf(state, told.id);
    for (const part of STORY_PARTS) family[part] = told[part] ?? family[part] ?? '';
    family.label ||= undefined;
  },
  line({ id }, before) {
    const members = before.characters.filter(({ family }) => family === id);
    return msg('The family story of {names} is changed.', { names: namesOf(before, idsOf(members)) });
  },
  label: () => msg(/* Follows "Undo". */ 'the family’s story'),
});

function familyOf({ families }: State, id: string): Family {
  return required(byId(families, id), 'a family');
}

/** For the family of `who`. A part that is left out stays as it is, so two members can each send their own. */
export const setFamilyStory = command({
  fields: { who: Id, ...STORY },
  from: ({ who }) => who,
  decide(step, { who, ...story }) {
    const id = character(step.state, who).family;
    if (id === undefined) return refuse('families', msg('The Prepper belongs to no family.'));
    const parts = STORY_PARTS.map((part) => [part, story[part] && tidy(story[part])]);
    return step.add(storySet({ id, ...Object.fromEntries(parts) }));
  },
});
