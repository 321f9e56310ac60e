import * as v from 'valibot';
import {
  checkName,
  FreeText,
  listed,
  listOf,
  msg,
  type Phrase,
  type Refusal,
  refuse,
  sentences,
  tidy,
  whole,
} from '../../../engine';
import { OPTION_NAMES } from '../content/terms';
import { characterEntered, checkConcept, entranceOf } from './characters';
import { writeDanger } from './dangers';
import { addStartingDanger, checkGoalGiven, goalWords, noCentral } from './disaster';
import { asItMayEnter, dealSlip } from './factions';
import {
  FEWEST_PLAYERS,
  FromPack,
  Ideas,
  MOST,
  MOST_PLAYERS,
  Name,
  Opening,
  ROSTER,
  Scenario,
  Sides,
  TypedConcept,
  TypedScenario,
} from './fields';
import { awaitingCharacter, dangerOf } from './lookup';
import { MODES, OPTION_IDS, RuleSet, ruleSetOf, STARTING_DICE } from './rule-set';
import { introsCalled } from './scenes';
import { seatPlayer } from './seats';
import { command, event } from './state';
import { V1_DICE, v1RuleSet } from './version-1';

const Seat = v.object({
  player: FreeText,
  /** The Core Danger that this player names. */
  danger: v.optional(FreeText),
  /** Without one, the player brings a character once the game has begun. */
  concept: v.optional(TypedConcept),
});
export type Seat = Required<v.InferOutput<typeof Seat>>;

const Setup = v.object({
  mode: v.picklist(MODES),
  options: listOf(v.picklist(OPTION_IDS), 2 * OPTION_IDS.length),
  scenario: TypedScenario,
  opening: v.optional(FreeText),
  ideas: v.optional(Ideas),
  fromPack: v.optional(FromPack),
  seats: listOf(Seat, MOST.seats),
  /** The seat whose Danger is the central disaster. Without it, the goal and any missing Dangers come later. */
  central: v.optional(v.number()),
  intros: v.boolean(),
});
export type Setup = Omit<v.InferOutput<typeof Setup>, 'seats'> & { seats: Seat[] };

/** Empty if the table gave no genre, place or time. */
export function settingWords({ genre, place, time }: Scenario): Phrase {
  const [first = '', ...rest] = [genre, place, time].filter(Boolean);
  return rest.reduce<Phrase>(
    (before, next) => msg(/* Joins a genre, a place and a time. */ '{before} · {next}', { before, next }),
    first,
  );
}

export const gameStarted = event('game-started', {
  fields: {
    mode: v.picklist(MODES),
    options: listOf(v.picklist(OPTION_IDS), OPTION_IDS.length),
    scenario: Scenario,
    opening: v.optional(Opening),
    ideas: v.optional(Ideas),
    fromPack: v.optional(FromPack),
    players: v.pipe(listOf(Name, MOST_PLAYERS), v.minLength(FEWEST_PLAYERS)),
    dangers: listOf(Name, MOST_PLAYERS),
    central: v.optional(whole(0, MOST_PLAYERS - 1)),
    ruleSet: v.optional(RuleSet),
    heroDie: v.optional(Sides),
  },
  apply(state, { mode, options, scenario, players, dangers, central, heroDie = V1_DICE.hero, ...logged }) {
    if (state.players.length) throw new Error('it starts a game that has already started');
    const ruleSet = structuredClone(logged.ruleSet ?? v1RuleSet(mode, options));
    Object.assign(state, {
      mode,
      options: [...options],
      ruleSet,
      scenario: { ...scenario },
      opening: logged.opening,
      ideas: structuredClone(logged.ideas),
      fromPack: structuredClone(logged.fromPack),
      clock: ruleSet.clockStart,
    });
    for (const name of players) seatPlayer(state, name, heroDie);
    for (const name of dangers) writeDanger(state, name, true, true);
    if (central !== undefined) state.central = dangerOf(state, `d${central + 1}`).id;
  },
  line({ mode, options, scenario, opening, dangers, central }) {
    const { goalKind, goal } = scenario;
    const setting = settingWords(scenario);
    const [normal, hardcore] = setting
      ? [msg('A Normal game begins: {setting}.', { setting }), msg('A Hardcore game begins: {setting}.', { setting })]
      : [msg('A Normal game begins.'), msg('A Hardcore game begins.')];
    return sentences(
      mode === 'hardcore' ? hardcore : normal,
      opening,
      central !== undefined && msg('Core Dangers: {dangers}.', { dangers: listed(dangers) }),
      central !== undefined && goalWords(goalKind, dangers[central] ?? '', goal),
      options.length > 0 &&
        msg(/* The optional rules in play. */ 'Options: {options}.', {
          options: listed(options.map((option) => OPTION_NAMES[option].name)),
        }),
    );
  },
  label: () => msg(/* Follows “Undo”. */ 'the setup'),
});

export function checkDisaster({ seats, central, scenario }: v.InferOutput<typeof Setup>): Refusal | undefined {
  const dangers = seats.map(({ danger = '' }) => danger);
  const badDanger = seats
    .map(({ danger = '', player }, seat) =>
      checkName(
        danger,
        dangers.slice(0, seat),
        msg(/* Ends “Type a name for …”. */ '{player}’s Core Danger', { player }),
      ),
    )
    .find(Boolean);
  if (badDanger) return badDanger;
  return central !== undefined && seats[central] ? checkGoalGiven(scenario.goal) : noCentral();
}

export const start = command({
  fields: Setup.entries,
  from: 'room',
  decide(step, setup, world) {
    const { mode, options, scenario, opening = '', ideas, fromPack, seats, central, intros } = setup;
    if (step.before.players.length) return refuse('started', msg('This game has already started.'));
    const players = seats.map((seat) => tidy(seat.player));
    const refusal = ROSTER.checkNames(players) ?? (central === undefined ? undefined : checkDisaster(setup));
    if (refusal) return refusal;

    const { title, genre, place, time, goalKind, goal } = scenario;
    step.add(
      gameStarted({
        mode,
        options: [...new Set(options)],
        scenario: {
          title: tidy(title),
          genre: tidy(genre),
          place: tidy(place),
          time: tidy(time),
          goalKind,
          goal: tidy(goal),
        },
        opening: tidy(opening) || undefined,
        ideas,
        fromPack,
        players,
        dangers: central === undefined ? [] : seats.map(({ danger = '' }) => tidy(danger)),
        central,
        ruleSet: ruleSetOf(mode, options),
        heroDie: STARTING_DICE.hero,
      }),
    );
    for (const [seat, { player, danger, concept: typed }] of seats.entries()) {
      const badDanger = central === undefined && danger && addStartingDanger(step, `p${seat + 1}`, danger);
      if (badDanger) return badDanger;
      if (!typed) continue;
      const concept = asItMayEnter(step.state, `p${seat + 1}`, typed);
      const unfit = checkConcept(step.state, concept, player);
      if (unfit) return unfit;
      step.add(characterEntered(entranceOf(step.state, `p${seat + 1}`, concept)));
    }
    for (const { id } of step.state.players) dealSlip(step, id, world);
    return intros ? step.add(introsCalled(awaitingCharacter(step.state).length ? { more: true } : {})) : undefined;
  },
});
