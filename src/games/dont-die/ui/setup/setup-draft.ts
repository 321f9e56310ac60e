import * as v from 'valibot';
import { setupDraft, setupValue } from '../../../../client/device';
import type { Draft, DraftValue } from '../../../../client/draft';
import { FreeText, type Pack } from '../../../../engine';
import { heldPacks, setupAsPack } from '../../../../parts/held-packs';
import { emptySeats } from '../../../../parts/names-later';
import { plannedPlayers } from '../../../../parts/setup-wizard';
import { translate } from '../../../../ui';
import type { Player } from '../../../../ui/roster';
import { ABOUT } from '../../about';
import { PackContent, scenarioOf } from '../../content/pack-format';
import { BUILT_IN_PACKS } from '../../content/packs';
import { Concept, type FromPack, Scenario } from '../../rules/fields';
import { MODES, OPTION_IDS } from '../../rules/rule-set';
import type { Seat, Setup } from '../../rules/setup';
import { INITIAL } from '../../rules/state';
import { BLANK_CONCEPT, CONCEPT_TEXTS } from '../parts/concept-fields';

/** The table's own scenario, in place of a ready one. */
export const OUR_OWN = -1;

/** A place among the built-in scenarios, or the id of one of the `ownPacks`. */
export const picked = setupValue(ABOUT.id, 'scenario', v.union([v.number(), v.string()]), OUR_OWN);
export const ownPacks = heldPacks(ABOUT.id, 'packs', PackContent);

export function pickedPack(): Pack<PackContent> | undefined {
  const key = picked.value;
  return typeof key === 'number' ? BUILT_IN_PACKS[key] : ownPacks.value.find(({ id }) => id === key);
}

export function pickPack(pack: Pack<PackContent>): void {
  const place = BUILT_IN_PACKS.findIndex(({ id }) => id === pack.id);
  if (place < 0) ownPacks.value = [pack, ...ownPacks.value.filter(({ id }) => id !== pack.id)];
  picked.value = place < 0 ? pack.id : place;
}

export const readyScenario = (): PackContent | undefined => pickedPack()?.content;
export const modeDraft = setupDraft(ABOUT.id, {
  key: 'ways',
  fields: { mode: v.picklist(MODES), options: v.array(v.picklist(OPTION_IDS)), intros: v.boolean() },
  initial: { mode: 'normal', options: [], intros: true },
});

const SCENARIO_TEXTS = v.entriesFromList(['title', 'genre', 'place', 'time', 'goal'], FreeText);
const ConceptEdits = v.partial(v.object({ ...Concept.entries, ...v.entriesFromList(CONCEPT_TEXTS, FreeText) }));
const SeatEdits = v.partial(v.object({ danger: FreeText, concept: ConceptEdits }));
/** The first release stored a Map. */
const pairsOf = (stored: unknown): unknown => (stored instanceof Map ? [...stored] : stored);

const EDITS = {
  scenario: v.partial(v.object({ ...Scenario.entries, ...SCENARIO_TEXTS })),
  opening: v.optional(FreeText),
  /** By the player's id, so that a change of name or seat leaves everyone their own. */
  seats: v.pipe(v.unknown(), v.transform(pairsOf), v.array(v.tuple([v.string(), SeatEdits]))),
  /** Which of a ready scenario's characters and Dangers each player has, by id. Without it they go by seat. */
  roles: v.array(v.tuple([v.string(), v.number()])),
  /** Whose Danger is central: a player's id, or a seat until the list of players changes. */
  central: v.union([v.string(), v.number()]),
};
type Edits = DraftValue<typeof EDITS>;
const NO_EDITS: Edits = { scenario: {}, seats: [], roles: [], central: 0 };

/** What was typed over a scenario. Each keeps its own, so trying another loses nothing. */
export const edits = (scenario = picked.value): Draft<Edits> =>
  setupDraft(ABOUT.id, { key: `edits/${scenario}`, fields: EDITS, initial: NO_EDITS });

const players = (): Player[] => plannedPlayers(ABOUT.id);

/** Each player's role and the central Danger, by id. A newcomer takes the first role that is free. */
function tiesOf({ roles, central }: Edits): Pick<Edits, 'roles' | 'central'> {
  const ids = players().map(({ id }) => id);
  const had = new Map(roles);
  const free = [...ids.keys()].filter((role) => ids.every((id) => had.get(id) !== role));
  return {
    roles: ids.map((id) => [id, had.get(id) ?? free.shift() ?? 0]),
    central: ids.find((id, seat) => central === id || central === seat) ?? ids[0] ?? 0,
  };
}

/** Ties what goes by seat to the players who sit there, in every scenario that the table has taken up. */
export function tieToPlayers(): void {
  for (const scenario of [OUR_OWN, ...BUILT_IN_PACKS.keys(), ...ownPacks.value.map(({ id }) => id)]) {
    const draft = edits(scenario);
    const inUse = Object.keys(draft.edits).length > 0 || (scenario === picked.value && scenario !== OUR_OWN);
    const { central } = draft.value;
    // A prepared seat stays central while its name is still to come.
    const waits = emptySeats(ABOUT.id).some(({ id }) => id === central);
    if (inUse) draft.set({ ...tiesOf(draft.value), ...(waits && { central }) });
  }
}

type PlannedSeat = Seat & { id: string };
export type Plan = Omit<Setup, 'seats'> & { seats: PlannedSeat[] };

function keptOf({ contentNotes, content: { dangers, cast } }: Pack<PackContent>): FromPack {
  return { contentNotes, dangers, cast };
}

export function currentSetup(): Plan {
  const pack = pickedPack();
  const ready = pack?.content;
  const typed = edits().value;
  const { roles, central } = tiesOf(typed);
  const seats = players().map(({ id, name }, seat) => {
    const own = new Map(typed.seats).get(id);
    const role = roles[seat]?.[1] ?? 0;
    const character = ready?.cast[role] ?? BLANK_CONCEPT;
    const concept = { ...character, name: translate(character.name), ...own?.concept };
    return { id, player: name, danger: own?.danger ?? ready?.dangers[role] ?? '', concept };
  });
  const scenario = { ...(pack ? scenarioOf(pack) : INITIAL.scenario), ...typed.scenario };
  const story = { opening: typed.opening ?? ready?.opening, ideas: ready?.ideas, fromPack: pack && keptOf(pack) };
  return { ...modeDraft.value, scenario, ...story, seats, central: seats.findIndex(({ id }) => id === central) };
}

export function editScenario(changes: Partial<Scenario>): void {
  edits().set({ scenario: { ...edits().value.scenario, ...changes } });
}

export function editSeat({ id }: PlannedSeat, changes: v.InferOutput<typeof SeatEdits>): void {
  const seats = new Map(edits().value.seats);
  const was = seats.get(id);
  edits().set({ seats: [...seats.set(id, { ...was, ...changes, concept: { ...was?.concept, ...changes.concept } })] });
}

/** If nobody came for the seat that was prepared with the central Danger, the last player takes that Danger over. */
export function keepCentralDanger(): void {
  const { central, seats: typed } = edits().value;
  const { seats } = currentSetup();
  const role = emptySeats(ABOUT.id).findIndex(({ id }) => id === central);
  const last = seats.at(-1);
  if (role < 0 || !last || seats.some(({ id }) => id === central)) return;
  const empty = { ...last, id: String(central) };
  editSeat(last, { danger: new Map(typed).get(empty.id)?.danger ?? readyScenario()?.dangers[role] ?? '' });
  editSeat(empty, { danger: last.danger });
  edits().set({ central: last.id });
}

/** An earlier group's characters, for a disaster of their own. A ready scenario brings its own cast. */
export function bringBackCharacters(earlier: readonly { player: string; concept?: Concept }[]): void {
  if (picked.value !== OUR_OWN) return;
  for (const seat of currentSetup().seats) {
    editSeat(seat, { concept: earlier.find(({ player }) => player === seat.player)?.concept });
  }
}

/** With no players or seats yet, it has the pack's whole cast. */
export function plannedPack(): Pack<PackContent> {
  const {
    scenario: { title, ...scenario },
    opening = '',
    seats,
    central = 0,
    fromPack,
  } = currentSetup();
  const dangers = seats.map(({ danger }) => danger);
  const table = seats.length > 0 && {
    dangers: [dangers[central] ?? '', ...dangers.toSpliced(central, 1)].filter(Boolean),
    cast: seats.map(({ concept }) => concept).filter(({ name, best }) => name || best),
  };
  const content = { ...(readyScenario() ?? v.parse(PackContent, {})), scenario, opening, ...table };
  return setupAsPack(ABOUT.id, { title, contentNotes: fromPack?.contentNotes ?? [], content });
}
