import * as v from 'valibot';
import { setupDraft, setupValue } from '../../../../client/device';
import type { Draft, DraftValue } from '../../../../client/draft';
import { FreeText } from '../../../../engine';
import { rosterDraft } from '../../../../parts/setup-wizard';
import { translate } from '../../../../ui';
import { type Player, playersOf } from '../../../../ui/roster';
import { ABOUT } from '../../about';
import type { ReadyScenario } from '../../content/ready-scenario';
import { SCENARIOS } from '../../content/scenarios';
import { Concept, Scenario } from '../../rules/fields';
import { MODES, OPTION_IDS } from '../../rules/rule-set';
import type { Seat, Setup } from '../../rules/setup';
import { INITIAL } from '../../rules/state';
import { BLANK_CONCEPT, CONCEPT_TEXTS } from '../parts/concept-fields';

/** The table's own scenario, in place of a ready one. */
export const OUR_OWN = -1;

export const picked = setupValue(ABOUT.id, 'scenario', v.number(), OUR_OWN);
export const readyScenario = (): ReadyScenario | undefined => SCENARIOS[picked.value];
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

const players = (): Player[] => playersOf(rosterDraft(ABOUT.id).value);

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
  for (const scenario of [OUR_OWN, ...SCENARIOS.keys()]) {
    const draft = edits(scenario);
    const inUse = Object.keys(draft.edits).length > 0 || (scenario === picked.value && scenario !== OUR_OWN);
    if (inUse) draft.set(tiesOf(draft.value));
  }
}

type PlannedSeat = Seat & { id: string };
export type Plan = Omit<Setup, 'seats'> & { seats: PlannedSeat[] };

export function currentSetup(): Plan {
  const ready = readyScenario();
  const typed = edits().value;
  const { roles, central } = tiesOf(typed);
  const seats = players().map(({ id, name }, seat) => {
    const own = new Map(typed.seats).get(id);
    const role = roles[seat]?.[1] ?? 0;
    const character = ready?.cast[role] ?? BLANK_CONCEPT;
    const concept = { ...character, name: translate(character.name), ...own?.concept };
    return { id, player: name, danger: own?.danger ?? ready?.dangers[role] ?? '', concept };
  });
  const scenario = { ...(ready ?? INITIAL).scenario, ...typed.scenario };
  const story = { opening: typed.opening ?? ready?.opening, ideas: ready?.ideas };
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
