import {
  assemble,
  byId,
  type CommandOf,
  type Deadline,
  type Game,
  type Message,
  msg,
  type Refusal,
  refuse,
  type Step,
  type Summary,
} from '../../../engine';
import { STAGES } from '../about';
import * as all from './all-rules';
import { correctClock, endDay, expire, extend, holdSiren, pause, resume, setDayLength } from './clock';
import { deal } from './deal';
import { exile, leave, shutDoor } from './door';
import { endGame, endReason, fateOf, survives, turnCard } from './ending';
import { drawEvent, skipEvent } from './event-deck';
import { declineAffair, playEvent } from './event-effects';
import type { ShelterEvent } from './events';
import { setFamilyStory } from './families';
import { haveWay, shoot } from './guns';
import { judge, takeBody, treat } from './harm';
import { callLastDay, endSkippedNight, nextDay, playOn, skipDays } from './landing';
import { nextNoise, queueNoise, soundNoise } from './noises';
import { open } from './opening';
import { rulePerson } from './person-ruling';
import { setPersona } from './personas';
import { drawPill, PILL_FIRST, skipPill, spendPill } from './pill';
import { look, looked } from './pockets';
import { castBallot, countPoll, dropPoll, openPoll } from './polls';
import { passLapsedControl, seize, vote } from './power';
import { ration } from './rations';
import { endLapsedHolds, release, restrain } from './restraint';
import { ruleAppetite, ruleControl, ruleDay, ruleMarked, ruleSupplies } from './rulings';
import { addPlayer, recastPrepper, removePlayer, rename, setTraits } from './seating';
import { ruleHealth, rulePlace } from './standing';
import { INITIAL, type State } from './state';
import { updateTies } from './ties';
import { handOver, search } from './transfers';
import { isNight, type View, view } from './view';

const CLOCK = { pause, resume, extend, 'correct-clock': correctClock, 'set-day-length': setDayLength };

const SEATING = {
  rename,
  'set-traits': setTraits,
  'set-persona': setPersona,
  'set-family-story': setFamilyStory,
  'add-player': addPlayer,
  'remove-player': removePlayer,
  'recast-prepper': recastPrepper,
  'rule-person': rulePerson,
};

const RULINGS = {
  'rule-supplies': ruleSupplies,
  'rule-marked': ruleMarked,
  'rule-health': ruleHealth,
  'rule-appetite': ruleAppetite,
  'rule-place': rulePlace,
  'rule-control': ruleControl,
  'rule-day': ruleDay,
};

/** What happens in the bunker, and so must wait for a poison pill that has been drawn. */
const ACTIONS = {
  ...{ 'start-day': nextDay, 'end-day': endDay, 'end-game': endGame },
  ...{ 'skip-days': skipDays, 'call-last-day': callLastDay, 'play-on': playOn },
  ...{ ration, treat, 'take-body': takeBody, vote, seize, restrain, release, shoot, 'have-way': haveWay, leave, exile },
  ...{ 'hand-over': handOver, search },
  ...{ 'open-poll': openPoll, 'count-poll': countPoll },
  ...{ 'draw-event': drawEvent, 'play-event': playEvent, 'skip-event': skipEvent, 'decline-affair': declineAffair },
};

export const COMMANDS = {
  ...{ open, deal, expire, look, judge, 'shut-door': shutDoor, 'turn-card': turnCard },
  ...{ 'draw-pill': drawPill, 'spend-pill': spendPill, 'skip-pill': skipPill },
  ...{ 'queue-noise': queueNoise, 'sound-noise': soundNoise, 'hold-siren': holdSiren },
  ...{ 'cast-ballot': castBallot, 'drop-poll': dropPoll },
  ...CLOCK,
  ...SEATING,
  ...RULINGS,
  ...ACTIONS,
};

export type Command = CommandOf<typeof COMMANDS>;

function guard({ phase, seats, pill }: State, type: Command['type']): Refusal | undefined {
  if (type === 'open' || type === 'expire') return undefined;
  if (seats === 0) return refuse('not-open', msg('The game has not been set up yet.'));
  if (type in SEATING) return undefined;
  if (phase === 'deal' && type !== 'deal' && type !== 'look' && !(type in CLOCK)) {
    return refuse('not-dealt', msg('Deal the cards first.'));
  }
  if ((phase === 'ending' || phase === 'over') && type !== 'turn-card' && !(type in RULINGS)) {
    return refuse('over', msg('The door is open and the game has ended. Undo takes that back.'));
  }
  return pill?.spent === false && type in ACTIONS ? PILL_FIRST : undefined;
}

function chapter(state: State): Message {
  const { day } = state;
  if (state.phase === 'day') return { id: STAGES.day, values: { day } };
  if (isNight(state)) return { id: STAGES.night, values: { day } };
  return { id: state.ended ? STAGES.end : STAGES.before };
}

function progressOf(state: State): Message {
  const { phase, day, clock, characters } = state;
  if (phase === 'over') {
    const count = characters.filter((person) => survives(fateOf(person, state))).length;
    return { id: STAGES.over, values: { day, count, total: characters.length } };
  }
  return clock && clock.deadline === undefined ? { id: STAGES.paused, values: { day } } : chapter(state);
}

function summarise(state: State): Summary {
  const finished = state.phase === 'over';
  const players = state.characters.map(({ name }) => name);
  const name = byId(state.characters, state.prepper)?.name;
  const subtitle = name && { id: STAGES.whose, values: { name } };
  const title = state.premise?.title || 'Gimme Shelter';
  return { title, subtitle, progress: progressOf(state), players, finished, holdsSecrets: !finished };
}

/** Any command can leave the store without its controller, or a hold with too few holders. */
function after(step: Step<State>, type: Command['type']): void {
  const healer = step.events.filter(looked.is).find(({ unseen }) => unseen)?.who;
  if (type in RULINGS || type in SEATING) updateTies(step);
  // A public event would make the whole of a secret move public.
  else if (healer) endLapsedHolds(step, true, healer);
  else if (type !== 'cast-ballot') {
    passLapsedControl(step);
    endLapsedHolds(step, type === 'look');
    endSkippedNight(step);
  }
}

function due(state: State): Deadline<Command> | undefined {
  const { clock } = state;
  if (clock?.deadline === undefined) return undefined;
  const { deadline } = clock;
  const afterNoise = nextNoise(state)?.left ?? 0;
  const onTime = (lastSeen: number, now: number): Command =>
    now < deadline ? { type: 'sound-noise' } : { type: 'expire', lastSeen };
  return {
    since: deadline - clock.left,
    at: deadline - afterNoise,
    expire: endReason(state) ? undefined : onTime,
    correct: (left) => ({ type: 'correct-clock', left: left + afterNoise }),
    rewound: { type: 'hold-siren' },
  };
}

export const rules: Game<State, Command, ShelterEvent, View> = assemble({
  initial: INITIAL,
  events: all,
  commands: COMMANDS,
  tracks: { clock: 'lasting', noises: 'lasting' },
  guard,
  after,
  due,
  view,
  summarise,
  chapter,
});
