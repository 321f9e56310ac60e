import {
  assemble,
  byId,
  type CommandOf,
  type Game,
  type Message,
  msg,
  refuse,
  type Step,
  type Summary,
} from '../../../engine';
import { STAGES } from '../about';
import * as all from './all-rules';
import type { Event } from './events';
import { living, present } from './lookup';
import { gameIsOver } from './owed';
import { INITIAL, type State } from './state';
import { type View, view } from './view';

export const COMMANDS = {
  start: all.start,
  'name-danger': all.nameDanger,
  'choose-disaster': all.chooseDisaster,
  'see-slip': all.seeSlip,
  'skip-intros': all.skipIntros,
  'frame-scene': all.frameScene,
  'end-scene': all.endScene,
  'buy-asset': all.buyAsset,
  'give-tool': all.giveTool,
  'pass-tool': all.passTool,
  'mark-goal': all.markGoal,
  'write-goal': all.writeGoal,
  'obstruct-goal': all.obstructGoal,
  'raise-asset': all.raiseAsset,
  'branch-asset': all.branchAsset,
  'bring-character': all.bringCharacter,
  'offer-asset': all.offerAsset,
  roll: all.roll,
  refuse: all.refuseChallenge,
  'drop-challenge': all.dropChallenge,
  'set-aside': all.setAside,
  'burn-charge': all.burnCharge,
  'last-ditch': all.lastDitch,
  'offer-hero-die': all.offerHeroDie,
  'mark-asked': all.markAsked,
  settle: all.settle,
  'raise-tension': all.raiseTension,
  'add-core-danger': all.addCoreDanger,
  'tally-danger': all.tallyDanger,
  'roll-off': all.rollOff,
  'reveal-option': all.revealOption,
  'pay-lives': all.payLives,
  'stop-game': all.stopGame,
  join: all.join,
  leave: all.leave,
  rejoin: all.rejoin,
  rename: all.rename,
  'rule-meters': all.ruleMeters,
  'switch-option': all.switchOption,
  'rule-life': all.ruleLife,
  'rule-scenario': all.ruleScenario,
  'rule-asset': all.ruleAsset,
  'rule-new-asset': all.ruleNewAsset,
  'rule-danger': all.ruleDanger,
  'rule-new-danger': all.ruleNewDanger,
  'rule-option': all.ruleOption,
  'rule-new-option': all.ruleNewOption,
  'rule-obstacle': all.ruleObstacle,
  'rule-new-obstacle': all.ruleNewObstacle,
  draw: all.draw,
  erase: all.erase,
  'place-pin': all.placePin,
  'remove-pin': all.removePin,
};

export type Command = CommandOf<typeof COMMANDS>;

/** The epilogue can still be put right once the game is over. */
const EPILOGUE: Command['type'][] = ['mark-goal', 'rename', 'rule-scenario', 'rule-life'];

/** Typed text, or the id of a built-in one. */
export function titleOf({ scenario, dangers, central }: State): string {
  return scenario.title || byId(dangers, central)?.name || STAGES.untitled;
}

function summarise(state: State): Summary {
  const { ending, tension, clock, ruleSet } = state;
  return {
    title: titleOf(state),
    progress: ending
      ? { id: STAGES[ending] }
      : { id: STAGES.playing, values: { tension, clock, alive: living(state).length } },
    players: present(state).map((player) => player.name),
    finished: ending !== undefined,
    holdsSecrets: ruleSet.factions === 'secret' && !ending,
  };
}

function chapter(state: State, before?: State): Message {
  if (state.ending) return { id: STAGES.end };
  // The step that ends a Tension Point or a scene still belongs to it.
  if (state.point || before?.point) return { id: STAGES.point, values: { tension: state.tension } };
  if (state.scene) return all.sceneTitle(state);
  if (before?.scene) return all.sceneTitle(before);
  if (state.scenes) return { id: STAGES.afterScene, values: { number: state.scenes } };
  return { id: state.tension > 1 ? STAGES.onward : STAGES.opening };
}

export const rules: Game<State, Command, Event, View> = assemble({
  initial: INITIAL,
  events: all,
  commands: COMMANDS,
  tracks: { map: 'separate' },
  after,
  view,
  summarise,
  chapter,
  guard(state, type) {
    if (state.players.length === 0 && type !== 'start') return refuse('not-started', msg('The game has not started.'));
    if (!state.ending || COMMANDS[type].track === 'map' || EPILOGUE.includes(type)) return undefined;
    return gameIsOver();
  },
});

/** What follows by itself from any step: an ending, or a Tension Point falling due. */
export function after({ state, add }: Step<State>): void {
  const ending = state.ending ? undefined : all.endingReached(state);
  if (ending) add(all.gameEnded({ ending }));
  else if (!state.ending && all.pointFallsDue(state)) add(all.pointFellDue({}));
}
