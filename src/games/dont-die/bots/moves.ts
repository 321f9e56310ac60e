import { required, sumOf } from '../../../engine';
import { happens } from '../../../engine/bots';
import { DANGERS, GOALS, PERSONAL_IDEAS } from '../content/ideas';
import { STOCK_CONCEPTS } from '../content/scenarios';
import { checkAssetName, checkBest, checkBuying } from '../rules/assets';
import { checkConcept } from '../rules/characters';
import { checkDangerName, situationalDangers } from '../rules/dangers';
import type { Command } from '../rules/game';
import { awaitingGoal, awaitingObstacles, openGoalObstacles } from '../rules/goals';
import { living, ownerOf, parentId, present } from '../rules/lookup';
import { awaitingIntro, growingAsset } from '../rules/owed';
import { singledOut } from '../rules/roll-off';
import type { Character } from '../rules/state';
import { checkFinal, obstacleAdders, standingOf } from '../rules/survival';
import { startingDangers } from '../rules/tension-point';
import { goalsToPursue } from '../rules/terms';
import type { View } from '../rules/view';
import { challenge } from './challenge';
import { afterTheRoll } from './result';
import { freeName, type Table } from './table';

const CHALLENGES_IN_SCENE = 3;

function assetName(view: View, who: Character, kind: keyof typeof PERSONAL_IDEAS): string {
  const written = sumOf(view.characters, ({ assets }) => assets.length - 2);
  const ideas = PERSONAL_IDEAS[kind];
  return freeName(ideas, written % ideas.length, (name) => checkAssetName(who, kind, name));
}

/** The kind that would add a die to the pool, if one would. */
function lackingKind({ assets }: Character): 'quality' | 'knack' | undefined {
  return (['quality', 'knack'] as const).find((kind) => !assets.some((asset) => asset.kind === kind && asset.sides));
}

function grow({ view }: Table): Command {
  const { id, name, sides = 10 } = required(growingAsset(view), 'a third Charge');
  const owner = ownerOf(view, id);
  const lacking = lackingKind(owner);
  if (!lacking && sides < 10 && !checkBest(view, name, owner.id)) return { type: 'raise-asset' };
  const kind = lacking ?? 'knack';
  return { type: 'branch-asset', kind, name: assetName(view, owner, kind) };
}

/** What the options ask of the table: slips to read, Goals to write and obstruct, and new characters. */
function paperwork({ view }: Table): Command | undefined {
  const { factions, newCharacters } = view.ruleSet;
  const unread = factions === 'secret' && view.players.find(({ sawSlip }) => !sawSlip);
  if (unread) return { type: 'see-slip', player: unread.id };
  const [goalless] = factions ? awaitingGoal(view) : [];
  if (goalless) {
    const goal = freeName(GOALS, view.characters.indexOf(goalless), (name) => checkAssetName(goalless, 'goal', name));
    return { type: 'write-goal', who: goalless.id, goal };
  }
  const [unopposed] = awaitingObstacles(view);
  if (unopposed) return { type: 'obstruct-goal', who: unopposed.id, obstacles: ['', ''] };
  const out = newCharacters && present(view).find(({ id }) => !living(view).some(({ player }) => player === id));
  const concept = out && STOCK_CONCEPTS.slice(view.characters.length).find((one) => !checkConcept(view, one, ''));
  return out && concept ? { type: 'bring-character', player: out.id, concept } : undefined;
}

function equip({ view, style, random }: Table, who: Character): Command | undefined {
  const kind = lackingKind(who);
  if (kind && !checkBuying(view) && happens(random, style.buysAsset)) {
    return { type: 'buy-asset', who: who.id, kind, name: assetName(view, who, kind), sides: 6 };
  }
  if (who.assets.some((asset) => asset.kind === 'tool' && asset.sides) || !happens(random, style.givesTool)) return;
  const by = random.pick(view.players.filter(({ id }) => id !== who.player)).id;
  return { type: 'give-tool', who: who.id, by, name: assetName(view, who, 'tool') };
}

/** A Challenge for someone's first Goal, which a table tries twice as often where an open one is a Danger. */
function forGoal(table: Table): Command | undefined {
  const { view, style, random } = table;
  if (!happens(random, style.pursuesGoal * (view.ruleSet.goalsAreDangers ? 2 : 1))) return undefined;
  const needs = [
    ...goalsToPursue(view).map(({ id }) => ({ who: parentId(id), goal: id })),
    ...openGoalObstacles(view).map(({ id }) => ({ who: parentId(id), obstacle: id })),
  ];
  return needs.length ? challenge(table, { kind: 'plain', ...random.pick(needs) }) : undefined;
}

function freePlay(table: Table): Command {
  const { view, style, random } = table;
  if (view.scene && view.spotlight.inRow >= CHALLENGES_IN_SCENE) return { type: 'end-scene' };
  const character = random.pick(living(view));
  const who = character.id;
  const [way] = view.survival
    .map((option) => ({ option, ...standingOf(view, option) }))
    .filter(({ outOfReach }) => !outOfReach)
    .sort((a, b) => a.lives - b.lives);
  const obstacle = way?.option.obstacles.find(({ status }) => status === 'open')?.id;
  if (way && (way.lives <= style.livesToSpare || !obstacle) && !checkFinal(view, way.option)) {
    return challenge(table, { kind: 'final', who, option: way.option.id });
  }
  return (
    equip(table, character) ??
    forGoal(table) ??
    challenge(table, { kind: 'plain', who, obstacle: happens(random, style.takesObstacle) ? obstacle : undefined })
  );
}

function newCoreDanger({ view, random }: Table): Command {
  const known = situationalDangers(view);
  if (known.length) return { type: 'add-core-danger', danger: random.pick(known).id };
  return { type: 'add-core-danger', name: freeName(DANGERS, view.tension, (name) => checkDangerName(view, name)) };
}

export function nextMove(table: Table): Command | undefined {
  const { view, random } = table;
  const anyone = (): string => random.pick(living(view)).id;
  const picked = view.owed === 'code-red' || view.owed === 'option' ? singledOut(view) : undefined;
  switch (view.owed) {
    case 'result':
      return afterTheRoll(table);
    case 'play':
      return paperwork(table) ?? freePlay(table);
    case 'intro':
      return paperwork(table) ?? challenge(table, { kind: 'intro', who: random.pick(awaitingIntro(view)).id });
    case 'growth':
      return grow(table);
    case 'point':
      return paperwork(table) ?? { type: 'raise-tension' };
    case 'danger':
      return newCoreDanger(table);
    case 'tally':
      return { type: 'tally-danger', danger: random.pick(startingDangers(view)).id };
    case 'code-red':
      return picked ? challenge(table, { kind: 'code-red', who: picked }) : { type: 'roll-off' };
    case 'zero':
      return paperwork(table) ?? challenge(table, { kind: 'zero', who: anyone() });
    case 'option':
      if (!picked) return { type: 'roll-off' };
      return { type: 'reveal-option', tie: { by: random.pick(obstacleAdders(view, picked)).id, opposes: anyone() } };
    case 'lives':
      return { type: 'pay-lives', volunteers: [] };
    default:
      return undefined;
  }
}
