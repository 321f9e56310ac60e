import { commandsOf, eventsOf, Step } from '../../../engine';
import type {
  AssetKind,
  Concept,
  Framing,
  FromPack,
  Ideas,
  ObstacleStatus,
  RolledDie,
  Scenario,
  Side,
  Sides,
  Stakes,
} from './fields';
import type { Mode, OptionId, PointStep, RuleSet } from './rule-set';
import type { Outcome } from './scoring';
import { v1RuleSet } from './version-1';

// Nothing is ever taken off these lists, so an id counts a thing's arrival in its list: p1, c2, c2.3, c2.2.1, d4, o1, o1.2.

export interface Player {
  id: string;
  name: string;
  left: boolean;
  side?: Side;
  sawSlip: boolean;
}

export interface Asset {
  id: string;
  kind: AssetKind;
  name: string;
  /** None for a lost Asset, or a Failure that is only noted. */
  sides?: Sides;
  charges: number;
  lost: boolean;
  achieved: boolean;
  /** A Goal that was the Need of a Death, and so can be nobody's Need again. */
  forfeited?: boolean;
  /** A Failure's marks, and the Danger that it is named after. */
  marks: number;
  against?: string;
}

export const CAUSES = ['dangers', 'sacrifice', 'volunteer', 'lot', 'ruling'] as const;

export interface Death {
  cause: (typeof CAUSES)[number];
  threats: string[];
}

export type Fate = Death | { cause: 'left'; threats: string[] };

export interface Character {
  id: string;
  player: string;
  name: string;
  archetype: string;
  fear: string;
  concept: Concept;
  assets: Asset[];
  /** What stands in the way of the first Goal, once the others have said. */
  obstacles?: Obstacle[];
  /** None while alive and in the story. */
  fate?: Fate;
}

export interface Danger {
  id: string;
  name: string;
  core: boolean;
  starting: boolean;
  /** The player who named it, in a game that began without its Dangers. */
  by?: string;
  tallies: number;
  locked: boolean;
  removed: boolean;
  /** Removed with the skipped roll that brought it in, as if it had never been. */
  withdrawn?: boolean;
}

export interface Obstacle {
  id: string;
  name: string;
  by?: string;
  /** The character whose first Goal it stands against. */
  opposes?: string;
  status: ObstacleStatus;
}

export interface SurvivalOption {
  id: string;
  name: string;
  obstacles: Obstacle[];
  lost: boolean;
}

/** A Challenge whose dice are on the table. */
export interface Challenge extends Stakes {
  own: string[];
  lent: string[];
  exploding: boolean;
  realDice: boolean;
  dice: RolledDie[];
  /** The Asset of each Charge burnt so far. */
  burnt: string[];
  givenUp: string[];
  heroAsked: boolean;
  /** Without a face, it bought a Heroic Sacrifice. */
  hero?: { by: string; sides: Sides; face?: number };
}

export type Result = Outcome | 'sacrifice';
export const ENDINGS = ['won', 'doom', 'all-dead', 'stopped'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface State {
  mode: Mode;
  options: OptionId[];
  ruleSet: RuleSet;
  scenario: Scenario;
  opening?: string;
  ideas?: Ideas;
  fromPack?: FromPack;
  /** The latest Needs and scenes, which are no longer offered as ideas. */
  told?: string[];
  /** Empty until the table has chosen its central Danger and its goal. */
  central: string;
  players: Player[];
  characters: Character[];
  dangers: Danger[];
  survival: SurvivalOption[];
  /** What Boons have made true, where it was typed. */
  facts: string[];
  clock: number;
  tension: number;
  heroPool: Sides[];
  /** The characters who are still owed an intro scene. */
  intros: string[];
  /** Whether a character who arrives after setup gets one too. */
  introsWanted?: boolean;
  scenes: number;
  scene?: Framing;
  /** How many Challenges have been rolled: the counter that chance is keyed by. */
  rolls: number;
  /** How many have been settled, refused or dropped: what a half-made choice belongs to. */
  round: number;
  /** What `rolls` was when each character last rolled or arrived, and how many Challenges have come with no pause. */
  spotlight: { since: Record<string, number>; inRow: number };
  /** Who bought an Asset in a Challenge that is not yet rolled. A Tension Point waits for it. */
  preparing?: string;
  /** The Assets that helpers offered from their phones, and when. `standingOffers` says which still count. */
  offers?: { moment: string; assets: string[] };
  challenge?: Challenge;
  /** The Situational Dangers that the running Challenge brought in. */
  arisen?: string[];
  /** The Challenge just gone, and who has faced it, while it can be put to someone else. */
  previous?: { stakes: Stakes; faced: string[] };
  /** Assets whose third Charge is still to be spent. */
  growing: string[];
  pointDue: boolean;
  /** The Tension Point under way, and whoever a roll-off picked for this step, with its dice. */
  point?: { step: PointStep; picked?: string; rolls?: { id: string; face: number }[] };
  /** The final Challenge is passed, and its price is to be paid. */
  finale?: { option: string; lives: number };
  ending?: Ending;
  /** The deaths that rulings have lifted this round, by character, so that ruling one back restores its cause. */
  liftedDeaths?: Record<string, Death>;
  /** What a character was in the middle of when a ruling took them out of play. It is kept until play moves on. */
  interrupted?: Pick<State, 'challenge' | 'preparing' | 'pointDue'> & { who: string };
}

export const INITIAL: State = {
  mode: 'normal',
  options: [],
  ruleSet: v1RuleSet('normal', []),
  scenario: { title: '', genre: '', place: '', time: '', goalKind: 'escape', goal: '' },
  central: '',
  players: [],
  characters: [],
  dangers: [],
  survival: [],
  facts: [],
  clock: 12,
  tension: 1,
  heroPool: [],
  intros: [],
  scenes: 0,
  rolls: 0,
  round: 0,
  spotlight: { since: {}, inRow: 0 },
  growing: [],
  pointDue: false,
};

export const event = eventsOf<State>();
export const command = commandsOf<State>();

/** A step outside any command, to see what its events would do. */
export const stepFrom = (state: State): Step<State> => new Step(state, event.evolve);
