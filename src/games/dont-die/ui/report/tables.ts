import { msg, sumOf } from '../../../../engine';
import { type Cell, countOf, GAME_NUMBER, type ReportTable } from '../../../../parts/report';
import { RESULT_NAMES } from '../../content/terms';
import { finalFate } from '../../rules/endings';
import type { Event } from '../../rules/events';
import { firstGoalOf } from '../../rules/lookup';
import { type Game, type Roll, rollsOf } from './rolls';

const OUTCOMES = ['blitz', 'skate', 'death'] as const;
const RESULTS = [...OUTCOMES, 'sacrifice'] as const;
const RANKS = { death: 0, sacrifice: 1, skate: 2, blitz: 3 };
const TENSION = msg('Tension');
const ROLLS = msg('Rolls');
const CHARGES_BURNT = msg('Charges burnt');
const HERO_DICE_OFFERED = msg('Hero dice offered');

const tenths = (value: number): number => Math.round(value * 10) / 10;
const chargesIn = (rolls: Roll[]): number => sumOf(rolls, ({ charges }) => charges);
const heroDiceIn = (rolls: Roll[]): number => countOf(rolls, ({ heroDie }) => heroDie);
const eventsIn = ({ beats }: Game, type: Event['type']): number =>
  countOf(
    beats.flatMap(({ events }) => events),
    (event) => event.type === type,
  );

/** A row for each Tension that saw a roll, and one for them all. */
function byTension(rolls: Roll[], figures: (some: Roll[]) => number[]): Cell[][] {
  const tensions = [...new Set(rolls.map(({ tension }) => tension))].sort((a, b) => a - b);
  const rows = tensions.map((tension) => [tension, ...figures(rolls.filter((roll) => roll.tension === tension))]);
  return rows.length > 1 ? [...rows, [msg(/* Heads a row of totals. */ 'report::All'), ...figures(rolls)]] : rows;
}

function oddsTable(rolls: Roll[]): ReportTable {
  return {
    title: msg('First throws against the odds'),
    about: msg(
      'Before any Charge or Hero die. “Expected” adds up the exact odds of each pool that was rolled. With few rolls, a gap is most likely luck.',
    ),
    columns: [
      TENSION,
      ROLLS,
      ...OUTCOMES.flatMap((outcome) => [
        RESULT_NAMES[outcome],
        msg(/* Heads a column. {result} is Blitz, Skate or Death. */ '{result}, expected', {
          result: RESULT_NAMES[outcome],
        }),
      ]),
    ],
    rows: byTension(rolls, (some) => [
      some.length,
      ...OUTCOMES.flatMap((outcome) => [
        countOf(some, ({ first }) => first === outcome),
        tenths(sumOf(some, ({ odds }) => odds[outcome])),
      ]),
    ]),
  };
}

function resultsTable(rolls: Roll[]): ReportTable {
  return {
    title: msg('How the Challenges ended'),
    about: msg('After Charges, Hero dice and any last ditch.'),
    columns: [TENSION, ...RESULTS.map((result) => RESULT_NAMES[result]), CHARGES_BURNT, HERO_DICE_OFFERED],
    rows: byTension(
      rolls.filter(({ result }) => result),
      (some) => [
        ...RESULTS.map((one) => countOf(some, ({ result }) => result === one)),
        chargesIn(some),
        heroDiceIn(some),
      ],
    ),
  };
}

function helpTable(games: Game[], rolls: Roll[]): ReportTable {
  return {
    title: msg('Charges and Hero dice'),
    columns: [
      GAME_NUMBER,
      msg('Charges earned'),
      CHARGES_BURNT,
      msg('Hero dice earned'),
      HERO_DICE_OFFERED,
      msg('Results improved'),
      msg('Challenges refused'),
    ],
    rows: games.map((game) => {
      const own = rolls.filter((roll) => roll.game === game.number);
      return [
        game.number,
        eventsIn(game, 'charged'),
        chargesIn(own),
        eventsIn(game, 'hero-die-earned'),
        heroDiceIn(own),
        countOf(own, ({ first, result = first }) => RANKS[result] > RANKS[first]),
        eventsIn(game, 'challenge-refused'),
      ];
    }),
  };
}

function goalsTable(games: Game[], rolls: Roll[]): ReportTable {
  return {
    title: msg('Goals and lives'),
    columns: [
      GAME_NUMBER,
      msg(/* Heads a column: how many there were. */ 'report::Characters'),
      msg(/* Heads a column: how many characters. */ 'report::Alive'),
      msg('First Goals achieved'),
      msg('Rolls for a Goal'),
      msg('Tension reached'),
    ],
    rows: games.map(({ number, view }) => [
      number,
      view.characters.length,
      countOf(view.characters, (character) => finalFate(view, character).survived),
      countOf(view.characters, (character) => firstGoalOf(character).achieved),
      countOf(rolls, ({ game, forGoal }) => game === number && forGoal),
      view.tension,
    ]),
  };
}

function rollsTable(rolls: Roll[]): ReportTable {
  return {
    title: msg('Every roll'),
    columns: [
      GAME_NUMBER,
      TENSION,
      msg(/* Heads a column: a character, and their Need. */ 'Who, and for what'),
      msg('Dangers'),
      msg(/* Heads a column: how many were rolled. */ 'report::Dice'),
      msg('Odds of Death, %'),
      msg('First throw'),
      msg(/* Heads a column: Blitz, Skate or Death. */ 'report::Result'),
    ],
    rows: rolls.map(({ game, tension, who, need, dangers, dice, odds, first, result }) => [
      game,
      tension,
      need ? msg(/* A character, and what they rolled for. */ '{name}: {need}', { name: who, need }) : who,
      dangers,
      dice,
      tenths(100 * odds.death),
      RESULT_NAMES[first],
      result ? RESULT_NAMES[result] : '',
    ]),
  };
}

export function tablesOf(games: Game[]): ReportTable[] {
  const rolls = games.flatMap(rollsOf);
  return [oddsTable(rolls), resultsTable(rolls), helpTable(games, rolls), goalsTable(games, rolls), rollsTable(rolls)];
}
