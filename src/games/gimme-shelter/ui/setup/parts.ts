/** Who plays which part in a setup: those of a ready cast, of prepared seats, or of an earlier game. */

import * as v from 'valibot';
import { setupValue } from '../../../../client/device';
import type { Pack } from '../../../../engine';
import { preparedSeats } from '../../../../parts/names-later';
import { NO_CONTENT, PackContent } from '../../content/pack-format';
import {
  castFamilies,
  familySizes,
  grouped,
  hasStory,
  type ReadyPerson,
  sameStory,
  sheetOf,
  suits,
  UNNAMED,
} from '../../rules/casting';
import { type FamilyPlan, moveGuest, swapGuests } from '../../rules/families';
import type { Opening } from '../../rules/opening';
import { storyOf, textsOf, textsOfIdea } from '../../rules/stories';
import { freshDraws, ideasToDeal, isAmong } from '../cast/dealer';
import { GAME } from '../table';
import {
  castPacks,
  personas,
  planFamilies,
  plannedCast,
  plannedFamilies,
  playerName,
  players,
  prepper,
  prepperChosen,
  traits,
} from './plan';

/** The cast as it was when the parts were last given out, and to whom. */
const fitted = setupValue(GAME, 'fitted', v.object({ cast: v.optional(PackContent), to: v.string() }), { to: '' });
/** Once the table has said who came together, a cast no longer regroups them. */
const groupedByHand = setupValue(GAME, 'grouped-by-hand', v.boolean(), false);

function partOf(id: string): ReadyPerson {
  const { alias = '', pronouns = '' } = personas.value[id] ?? {};
  return { name: alias, pronouns, traits: traits.value.flatMap(({ of, text }) => (of === id && text ? text : [])) };
}

function givePart(of: string, { name, pronouns, traits: own }: ReadyPerson): void {
  personas.value = { ...personas.value, [of]: { alias: name, pronouns } };
  traits.value = [...traits.value.filter((trait) => trait.of !== of), ...own.map((text) => ({ of, by: of, text }))];
}

const textsOfPart = ({ name, pronouns, traits: own }: ReadyPerson): string[] => [name, pronouns, ...own];

/** Tells a text that was dealt, by us or by this cast, from one that the table typed. */
function dealtBy(cast = NO_CONTENT): (text: string) => boolean {
  const parts = [cast.prepper, ...cast.families.flatMap(({ members }) => members)];
  return isAmong(['', ...ideasToDeal(cast).flatMap(textsOfIdea), ...parts.flatMap(textsOfPart)]);
}

const textsOfFamily = (family: FamilyPlan): string[] => [
  ...Object.values(storyOf(family)),
  ...family.members.map(partOf).flatMap(textsOfPart),
];

/** Gives out the cast's parts to all but the families that `stay`, and those that have typed something. */
function giveOut(cast: PackContent | undefined, stays: (family: FamilyPlan) => boolean): void {
  const wasDealt = dealtBy(fitted.value.cast);
  const kept = plannedFamilies().filter((family) => stays(family) || !textsOfFamily(family).every(wasDealt));
  const open = plannedFamilies().filter(({ members }) => !kept.some((family) => family.members[0] === members[0]));
  const guests = open.flatMap(({ members }) => members);
  const families =
    cast?.families.filter((family) => !kept.some((other) => hasStory(other) && sameStory(family, other))) ?? [];
  const sizes = groupedByHand.value ? open.map(({ members }) => members.length) : familySizes(families, guests.length);
  const dealing = { ideas: cast ? ideasToDeal() : [], draws: freshDraws(), taken: kept.flatMap(textsOfFamily) };
  const dealt = castFamilies(sizes, { families, traits: cast?.traits ?? [] }, dealing);
  const homes = grouped(guests, sizes);
  planFamilies([...kept, ...dealt.map((family, at) => ({ ...family, members: homes[at] ?? [] }))]);
  const parts = dealt.flatMap(({ members }) => members);
  for (const [at, guest] of guests.entries()) givePart(guest, parts[at] ?? UNNAMED);
  if (textsOfPart(partOf(prepper())).every(wasDealt)) givePart(prepper(), cast?.prepper ?? UNNAMED);
}

/** Follows a change of cast or of players. Families that are still whole keep their parts, and typed text stays. */
export function fitCast(): void {
  const cast = plannedCast()?.content;
  const now = {
    cast,
    to: players()
      .map(({ id }) => id)
      .toSorted()
      .join(),
  };
  const was = fitted.value;
  const sameCast = JSON.stringify(was.cast) === JSON.stringify(cast);
  if (!playerName(prepper()) || (sameCast && (!cast || was.to === now.to))) return;
  giveOut(cast, (family) => {
    const ready = cast?.families.find((other) => sameStory(family, other));
    const hasNewcomer = family.members.some((id) => !was.to.split(',').includes(id));
    return sameCast && !hasNewcomer && hasStory(family) && (!ready || suits(ready, family.members.length));
  });
  fitted.value = now;
}

export function chooseCast(pack?: Pack<PackContent>): void {
  castPacks.value = pack ? [pack] : [];
  fitCast();
}

/** Gives out the parts of the cast afresh, in another order. */
export function recast(cast: PackContent): void {
  giveOut({ ...cast, families: freshDraws().shuffle(cast.families) }, () => false);
}

/** A part that was written before its player was known belongs to its place, and stays there when people swap. */
const partsStay = (): boolean => plannedCast() !== undefined || preparedSeats(GAME).value > 0;

function swapParts(one: string, other: string): void {
  const swapped = (id: string): string => (id === one ? other : id === other ? one : id);
  traits.value = traits.value.map(({ of, by, text }) => ({ of: swapped(of), by: swapped(by), text }));
  personas.value = Object.fromEntries(Object.entries(personas.value).map(([id, persona]) => [swapped(id), persona]));
}

export function swap(one: string, other: string): void {
  planFamilies(swapGuests(plannedFamilies(), one, other));
  if (partsStay()) swapParts(one, other);
  groupedByHand.value = true;
}

export function move(guest: string, to: number): void {
  planFamilies(moveGuest(plannedFamilies(), guest, to));
  groupedByHand.value = true;
}

/** The former Prepper takes the new one's place in their family, if it has a story that would otherwise be lost. */
export function choosePrepper(id: string): void {
  const former = prepper();
  const families = plannedFamilies();
  const told = families.some((family) => family.members.includes(id) && hasStory(family));
  if (playerName(former) && (told || partsStay())) planFamilies(swapGuests(families, former, id));
  if (former && partsStay()) swapParts(former, id);
  prepperChosen.value = id;
}

export function bringBackStories(earlier: Opening): void {
  const idOf = (name = ''): string => players().find((player) => player.name === name)?.id ?? '';
  prepperChosen.value = idOf(earlier.prepper);
  planFamilies((earlier.families ?? []).map((family) => ({ ...family, members: family.members.map(idOf) })));
  traits.value = (earlier.traits ?? []).map(({ of, text }) => ({ of: idOf(of), by: idOf(of), text }));
  personas.value = Object.fromEntries((earlier.personas ?? []).map(({ of, ...persona }) => [idOf(of), persona]));
  groupedByHand.value = true;
}

/** The Prepper and the families that have anything written. Someone with no character's name goes by `nameOf`. */
export function plannedParts(nameOf: (id: string) => string): Pick<PackContent, 'prepper' | 'families'> {
  const named = (id: string): ReadyPerson => ({ ...partOf(id), name: partOf(id).name || nameOf(id) });
  const families = plannedFamilies().map((family) => ({ ...storyOf(family), members: family.members.map(named) }));
  return {
    prepper: named(prepper()),
    families: families.filter(
      (family) => textsOf(sheetOf(family)).length > 0 || family.members.some(({ name }) => name),
    ),
  };
}
