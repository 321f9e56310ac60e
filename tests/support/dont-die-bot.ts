import { isRefusal } from '../../src/engine/game';
import { Playthrough } from '../../src/engine/playthrough';
import { SCENARIOS, STOCK_CONCEPTS } from '../../src/games/dont-die/content/scenarios';
import { boonsOnOffer } from '../../src/games/dont-die/rules/boons';
import { coreDangers, situationalDangers } from '../../src/games/dont-die/rules/dangers';
import { devolutionsOwed, stepsIn } from '../../src/games/dont-die/rules/devolving';
import { awaitingDanger } from '../../src/games/dont-die/rules/disaster';
import { rules } from '../../src/games/dont-die/rules/game';
import { awaitingGoal, awaitingObstacles } from '../../src/games/dont-die/rules/goals';
import { characterOf, living, othersThan, present } from '../../src/games/dont-die/rules/lookup';
import { INKS, SHEET } from '../../src/games/dont-die/rules/map';
import { awaitingIntro, owedBy } from '../../src/games/dont-die/rules/owed';
import { checkHelper, checkRollable } from '../../src/games/dont-die/rules/pool';
import { singledOut } from '../../src/games/dont-die/rules/roll-off';
import { SWITCHABLE_OPTIONS } from '../../src/games/dont-die/rules/rulings';
import { reckon } from '../../src/games/dont-die/rules/settling';
import { checkFinal, obstacleAdders, openObstacles } from '../../src/games/dont-die/rules/survival';
import { startingDangers } from '../../src/games/dont-die/rules/tension-point';
import { checkDanger, dangerLimits, goalsToPursue, stakesOf } from '../../src/games/dont-die/rules/terms';
import { english } from './english';

export { rules };

export const PLAYERS = ['Ada', 'Bo', 'Cy', 'Di', 'Eli', 'Flo', 'Gil', 'Hal'];

/** `players` is a number or a list of names. The scenario is the flood: Vera, Otis, Wren, Dale and so on.
 * With `story`, it has its opening and its ideas. */
export function setup({ players = 4, mode = 'normal', options = [], intros = false, story = false } = {}) {
  const { scenario, dangers, opening, ideas } = SCENARIOS[0];
  const names = typeof players === 'number' ? PLAYERS.slice(0, players) : players;
  const seats = names.map((player, seat) => ({
    player,
    danger: dangers[seat] ?? '',
    concept: STOCK_CONCEPTS[seat] && { ...STOCK_CONCEPTS[seat] },
  }));
  return { type: 'start', mode, options, scenario, seats, central: 0, intros, ...(story && { opening, ideas }) };
}

export function begin({ seed = 'test', now = Date.UTC(2026, 5, 6, 12), ...choices } = {}) {
  return new Playthrough(rules, seed, now).play(setup(choices));
}

const oneIn = (random, count) => random.die(count) === 1;
const some = (random, items, count) => random.shuffle(items).slice(0, count);
const ids = (items) => items.map(({ id }) => id);
const freshName = (random) => `Thing ${random.die(1e9)}`;
const personalKind = (random) => random.pick(['quality', 'knack', 'goal']);

function devolutions(state, who, random) {
  const character = characterOf(state, who);
  const steps = character.assets.flatMap((asset) => Array(stepsIn(asset)).fill(asset.id));
  return some(random, steps, devolutionsOwed(state, character));
}

function challenge(state, random, kind, who, extras = {}) {
  const { leastCore, most, leastFresh } = dangerLimits(state, kind);
  const usable = (dangers) => ids(dangers.filter((danger) => !checkDanger(danger, kind)));
  const cores = some(random, usable(coreDangers(state)), leastCore);
  const fresh = leastFresh || (most > leastCore && (!leastCore || oneIn(random, 5))) ? [freshName(random)] : [];
  const rest = usable([...coreDangers(state), ...situationalDangers(state)]).filter((id) => !cores.includes(id));
  const dangers = [...cores, ...some(random, rest, Math.min(most - leastCore - fresh.length, random.die(3) - 1))];
  const others = living(state).filter(({ id }) => id !== who);
  const rivals = kind !== 'code-red' && oneIn(random, 10) ? ids(some(random, others, 1)) : [];
  const terms = { kind, who, dangers, fresh, rivals, fear: state.ruleSet.fears && oneIn(random, 4), ...extras };
  if (kind !== 'code-red' && oneIn(random, 10))
    return { type: 'refuse', terms, devolve: devolutions(state, who, random) };

  const stakes = stakesOf(state, terms);
  const rollable = ({ assets }) => random.shuffle(assets.filter((asset) => !checkRollable(asset, stakes)));
  const own = ids([...new Map(rollable(characterOf(state, who)).map((asset) => [asset.kind, asset])).values()]);
  const helpers = others.filter(({ id }) => !checkHelper(state, stakes, id) && oneIn(random, 4));
  const lent = helpers.flatMap((helper) => ids(rollable(helper).slice(0, 1)));
  return { type: 'roll', terms, pool: { own, lent, exploding: oneIn(random, 3) } };
}

/** A legal way to settle the dice on the table. */
export function settlement(state, random) {
  const { who, threats } = state.challenge;
  const choices = { wishes: ids(random.shuffle(threats)), swing: random.pick([1, 0, -1, -1]), boons: [] };
  const { verdict } = reckon(state, choices);
  if (verdict.result === 'skate') {
    Object.assign(choices, { devolve: devolutions(state, who, random), failure: random.pick(verdict.unbeaten) });
    choices.toll = reckon(state, choices).tolls[0]?.id;
  }
  while (choices.boons.length < verdict.boons) {
    choices.boons.push(random.pick(boonsOnOffer(reckon(state, choices).step.state, state.challenge)));
  }
  return { type: 'settle', ...choices, narrator: random.pick(othersThan(state, characterOf(state, who))).id };
}

function afterTheRoll(state, random) {
  const { who, own } = state.challenge;
  const by = random.pick(othersThan(state, characterOf(state, who))).id;
  const offer = { type: 'offer-hero-die', by, sides: state.heroPool[0] ?? 6, sacrifice: oneIn(random, 2) };
  return [
    ...own.flatMap((asset) => [
      { type: 'burn-charge', asset },
      { type: 'last-ditch', asset },
    ]),
    ...(oneIn(random, 20) ? [{ type: 'mark-asked', asked: true }] : []),
    ...(oneIn(random, 4) ? [offer] : []),
    ...(oneIn(random, 60) ? [{ type: 'drop-challenge' }] : []),
    settlement(state, random),
  ];
}

function aside(state, random) {
  const character = random.pick(living(state));
  const { id: who } = character;
  const concept = { ...random.pick(STOCK_CONCEPTS), name: freshName(random) };
  const buy = {
    type: 'buy-asset',
    who,
    kind: personalKind(random),
    name: freshName(random),
    sides: random.pick([6, 8]),
  };
  const tool = { type: 'give-tool', who, by: random.pick(othersThan(state, character)).id, name: freshName(random) };
  const rare = [
    { type: 'join', name: freshName(random), concept },
    { type: 'leave', player: random.pick(present(state)).id },
    { type: 'rejoin', player: (state.players.find(({ left }) => left) ?? state.players[0]).id },
    { type: 'rule-meters', clock: random.die(state.ruleSet.clockStart + 1) - 1, heroPool: [4, 6] },
    { type: 'rule-asset', asset: random.pick(character.assets).id, die: random.pick([4, 6, 8, 'lost']) },
    { type: 'rule-danger', danger: random.pick(state.dangers).id, locked: oneIn(random, 2), tallies: random.die(2) },
    { type: 'rule-life', who, alive: false },
    { type: 'pass-tool', asset: random.pick(state.characters).assets.at(-1).id, to: who },
    { type: 'switch-option', option: random.pick(SWITCHABLE_OPTIONS), on: oneIn(random, 2) },
    { type: 'offer-asset', who, asset: character.assets[0].id },
    { type: 'rename', id: who, names: { name: freshName(random) } },
  ];
  return random.pick([
    buy,
    { ...buy, inChallenge: true },
    tool,
    tool,
    { type: 'mark-goal', asset: `${who}.2`, achieved: true },
    { type: 'frame-scene', framing: { where: freshName(random), framer: character.player } },
    { type: 'end-scene' },
    { type: 'see-slip', player: character.player },
    { type: 'bring-character', player: random.pick(present(state)).id, concept },
    random.pick(rare),
  ]);
}

function freePlay(state, random) {
  const who = state.preparing ?? random.pick(living(state)).id;
  const option = state.survival.find((way) => !checkFinal(state, way));
  if (option && oneIn(random, 2)) return challenge(state, random, 'final', who, { option: option.id });
  if (oneIn(random, 6))
    return challenge(state, random, 'plain', who, { goal: some(random, goalsToPursue(state), 1)[0]?.id });
  return challenge(state, random, 'plain', who, { obstacle: some(random, openObstacles(state), 1)[0]?.id });
}

/** What the options about Goals ask of the table, if anything. */
function goalMoves(state, random) {
  const [goalless] = awaitingGoal(state);
  if (goalless) {
    return [
      { type: 'write-goal', who: goalless.id, goal: freshName(random) },
      { type: 'see-slip', player: goalless.player },
    ];
  }
  return awaitingObstacles(state).map(({ id }) => ({
    type: 'obstruct-goal',
    who: id,
    obstacles: [freshName(random), ''],
  }));
}

/** Commands worth trying now, in order. The last is always legal. */
function moves(state, random) {
  const anyone = () => random.pick(living(state)).id;
  const pickId = (items) => some(random, items, 1)[0]?.id;
  const picked = state.point && singledOut(state);
  switch (owedBy(state)) {
    case 'disaster':
      return [
        ...awaitingDanger(state).map(({ id }) => ({ type: 'name-danger', player: id, name: freshName(random) })),
        { type: 'choose-disaster', central: pickId(coreDangers(state)), goalKind: 'escape', goal: freshName(random) },
      ];
    case 'result':
      return afterTheRoll(state, random);
    case 'growth':
      return [{ type: 'raise-asset' }, { type: 'branch-asset', kind: personalKind(random), name: freshName(random) }];
    case 'point':
      return [{ type: 'raise-tension' }];
    case 'danger':
      return [{ type: 'add-core-danger', danger: pickId(situationalDangers(state)), name: freshName(random) }];
    case 'tally':
      return [{ type: 'tally-danger', danger: pickId(startingDangers(state)) }];
    case 'code-red':
      return [picked ? challenge(state, random, 'code-red', picked) : { type: 'roll-off' }];
    case 'zero':
      return [oneIn(random, 15) ? { type: 'drop-challenge' } : challenge(state, random, 'zero', anyone())];
    case 'option':
      if (!picked) return [{ type: 'roll-off' }];
      return [{ type: 'reveal-option', tie: { by: pickId(obstacleAdders(state, picked)), opposes: anyone() } }];
    case 'lives':
      return [{ type: 'pay-lives', volunteers: ids(some(random, living(state), random.die(2) - 1)) }];
    case 'intro':
      return [
        oneIn(random, 8) ? { type: 'skip-intros' } : challenge(state, random, 'intro', pickId(awaitingIntro(state))),
      ];
    default:
      return [freePlay(state, random)];
  }
}

/** Plays one random legal command. False once the game is over; throws if it is stuck. */
export function step(playthrough, random) {
  const { state } = playthrough;
  if (state.ending) return false;
  playthrough.now += 20_000 + random.die(60_000);
  let outcome = [];
  for (const command of [
    ...(oneIn(random, 4) ? [aside(state, random)] : []),
    ...goalMoves(state, random),
    ...moves(state, random),
  ]) {
    outcome = playthrough.attempt(command);
    if (!isRefusal(outcome) && outcome.length) return true;
  }
  throw new Error(`Stuck at “${owedBy(state)}”: ${english(outcome.reason)}`);
}

/** Adds one stroke, as a finger draws it: a wandering line of 20 to 100 samples. */
export function scribble(playthrough, random) {
  let [x, y, heading, bend] = [random.die(SHEET.width), random.die(SHEET.height), random.die(628) / 100, 0];
  const path = Array.from({ length: 20 + random.die(80) }, () => {
    bend = 0.8 * bend + (random.die(21) - 11) / 100;
    heading += bend;
    x += 6 * Math.cos(heading);
    y += 6 * Math.sin(heading);
    return [x, y];
  });
  playthrough.now += 1000;
  playthrough.play({
    type: 'draw',
    id: `s${playthrough.timeline.steps.length}`,
    ink: random.pick(INKS),
    width: 12,
    path,
  });
}
