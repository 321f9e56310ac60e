import type { Viewer } from '../../../engine';
import { seesSlip } from './factions';
import { type Owed, owedBy } from './owed';
import type { Player, State } from './state';

/** The parts of the state that lie open on the table. A new part stays hidden until it is listed here. */
const OPEN_PARTS = [
  ...(['mode', 'options', 'ruleSet', 'scenario', 'central'] as const),
  ...(['opening', 'ideas', 'fromPack', 'told'] as const),
  ...(['characters', 'dangers', 'survival', 'facts', 'clock', 'tension', 'heroPool'] as const),
  ...(['intros', 'scenes', 'scene', 'rolls', 'round', 'preparing', 'challenge', 'previous', 'growing'] as const),
  ...(['pointDue', 'point', 'finale', 'ending', 'spotlight', 'offers'] as const),
];
type OpenState = Pick<State, (typeof OPEN_PARTS)[number]>;

/** What one viewer may know. The rules' own readers work on it too. */
export interface View extends OpenState {
  /** A player has a `side` only if this viewer may see their slip. */
  players: Player[];
  owed: Owed;
}

/** A copy of this has its final shape from the start, which makes a view several times cheaper to fill. */
const BLANK = Object.fromEntries([...OPEN_PARTS, 'players', 'owed'].map((part) => [part, undefined]));

export function view(state: State, viewer: Viewer): View {
  const open: Record<string, unknown> = { ...BLANK };
  for (const part of OPEN_PARTS) open[part] = state[part];
  return Object.assign(open as OpenState, {
    players: state.players.map(({ id, name, left, sawSlip, side }) => ({
      id,
      name,
      left,
      sawSlip,
      side: seesSlip(state, id, viewer) ? side : undefined,
    })),
    owed: owedBy(state),
  });
}
