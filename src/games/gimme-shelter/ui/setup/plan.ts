import * as v from 'valibot';
import { setupDraft, setupValue } from '../../../../client/device';
import { FreeText, type Pack } from '../../../../engine';
import { heldPacks } from '../../../../parts/held-packs';
import { preparedId, preparedSeats } from '../../../../parts/names-later';
import { plannedPlayers } from '../../../../parts/setup-wizard';
import type { Player } from '../../../../ui/roster';
import { PackContent } from '../../content/pack-format';
import { hasStory, sameStory } from '../../rules/casting';
import { type FamilyPlan, refitFamilies } from '../../rules/families';
import { MOST_OWN_CARDS, Options, type OwnCard } from '../../rules/fields';
import { TYPED_PERSONA } from '../../rules/personas';
import { USUAL_OPTIONS } from '../../rules/state';
import { type Sheet, storyOf } from '../../rules/stories';
import { GAME } from '../table';

const Ids = v.array(v.string());
const Note = v.optional(FreeText);
const Family = v.object({ members: Ids, label: Note, relationship: Note, tie: Note, attitude: Note });
const Trait = v.object({ of: v.string(), by: v.string(), text: FreeText });

// These hold players' ids, so that they outlast a change of name.
export const prepperChosen = setupValue(GAME, 'prepper', v.string(), '');
const arranged = setupValue(GAME, 'families', v.array(Family), []);
export const traits = setupValue(GAME, 'traits', v.array(Trait), []);
export const personas = setupValue(GAME, 'personas', v.record(v.string(), v.object(TYPED_PERSONA)), {});

export const options = setupDraft(GAME, { key: 'options', fields: Options.entries, initial: USUAL_OPTIONS });
/** The group's own cards, and those of packs, that stay in the box this time. */
export const resting = setupValue(GAME, 'resting', Ids, []);

/** It holds one pack at most. */
export const castPacks = heldPacks(GAME, 'cast', PackContent);
export const cardPacks = heldPacks(GAME, 'card-packs', PackContent);
export const plannedCast = (): Pack<PackContent> | undefined => castPacks.value[0];

/** Where seats were prepared, the first is the Prepper's until another is chosen. */
export const prepper = (): string => prepperChosen.value || (preparedSeats(GAME).value ? preparedId(0) : '');

export const players = (): Player[] => plannedPlayers(GAME);

export const playerName = (id: string): string => players().find((player) => player.id === id)?.name ?? '';

/** The families as the table arranged them, fitted to who the guests are now. */
export function plannedFamilies(): FamilyPlan[] {
  const guests = players().flatMap(({ id }) => (id === prepper() ? [] : [id]));
  return refitFamilies(arranged.value, guests);
}

/** A story whose family is not here is put by, for when they come. */
export function planFamilies(families: FamilyPlan[]): void {
  const here = players().map(({ id }) => id);
  const shown = plannedFamilies();
  const putBy = arranged.value
    .filter((family) => hasStory(family) && !shown.some((other) => sameStory(family, other)))
    .map((family) => ({ ...family, members: family.members.filter((id) => !here.includes(id)) }));
  arranged.value = [...families, ...putBy.filter(({ members }) => members.length > 0)];
}

/** A trait from someone who has since moved to another family is no longer on show, so it does not count. */
export function plannedTraits(): typeof traits.value {
  const homes = [[prepper()], ...plannedFamilies().map(({ members }) => members)];
  return traits.value.filter(({ of, by }) => homes.some((home) => home.includes(of) && home.includes(by)));
}

/** Who is on each of `plannedSheets`: every family, and then the Prepper. */
export function plannedHomes(): string[][] {
  return [...plannedFamilies().map(({ members }) => members), [prepper()]];
}

export function plannedSheets(): Sheet[] {
  const [families, said] = [plannedFamilies(), plannedTraits()];
  return plannedHomes().map((members, at) => ({
    story: families[at] && storyOf(families[at]),
    traits: members.map((id) => said.flatMap(({ of, text }) => (of === id && text.trim() ? text : []))),
  }));
}

/** A trait that is new counts as its owner's own words. */
export function planSheets(sheets: readonly Sheet[]): void {
  const said = plannedTraits();
  const hidden = traits.value.filter(({ of, by }) => !said.some((trait) => trait.of === of && trait.by === by));
  const shown = plannedHomes().flatMap((members, at) =>
    members.flatMap((of, place) =>
      (sheets[at]?.traits[place] ?? []).map(
        (text) => said.find((trait) => trait.of === of && trait.text === text) ?? { of, by: of, text },
      ),
    ),
  );
  traits.value = [...hidden, ...shown];
  planFamilies(plannedFamilies().map((family, at) => ({ ...family, ...sheets[at]?.story })));
}

/** The own cards that the game will be dealt: those that are not left out, for as long as the deck has room. */
export function cardsInPlay(cards: readonly OwnCard[]): OwnCard[] {
  const leftOut = new Set(resting.value);
  return cards.filter(({ id }) => !leftOut.has(id)).slice(0, MOST_OWN_CARDS);
}
