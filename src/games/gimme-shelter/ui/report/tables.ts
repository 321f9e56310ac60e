import { type Message, msg, type StoryBeat, sumOf } from '../../../../engine';
import { countOf, GAME_NUMBER, type ReportedGame, type ReportTable } from '../../../../parts/report';
import { fateInWords } from '../../content/fates';
import type { ShelterEvent } from '../../rules/events';
import { nameOf, present } from '../../rules/people';
import type { View } from '../../rules/view';

type Game = ReportedGame<ShelterEvent, View>;
type Beat = StoryBeat<ShelterEvent, View>;

const DAY = msg(/* Heads a column: a day’s number. */ 'report::Day');
const WHO = msg(/* Heads a column: a person. */ 'report::Who');
const HOW = msg(/* Heads a column: by a vote, by force and so on. */ 'report::How');
const TALLIES = [
  msg('Meals missed'),
  msg(/* Heads a column: how many gunshots. */ 'report::Shots'),
  msg('Changes of power'),
  msg(/* Heads a column: how many people went outside. */ 'report::Exits'),
  msg(/* Heads a column: how many died. */ 'Deaths inside'),
];

function mealsMissed({ events, view }: Beat): number {
  const wasSupper = events.some(({ type }) => type === 'rationed');
  return wasSupper ? countOf(view.supper?.harmed ?? [], ({ cause }) => cause === 'hunger') : 0;
}

/** The steps after which the store was in other hands. */
function changesOfPower({ beats }: Game): Beat[] {
  return beats.filter(({ view }, place) => place > 0 && view.control.who !== beats[place - 1]?.view.control.who);
}

/** Exits and deaths come from how things stand, so one that a ruling cancelled does not count. */
function tallies(game: Game, counts: (day: number) => boolean): number[] {
  const isCounted = ({ view }: Beat): boolean => counts(view.day);
  const beats = game.beats.filter(isCounted);
  const { characters } = game.view;
  return [
    sumOf(beats, mealsMissed),
    countOf(
      beats.flatMap(({ events }) => events),
      ({ type }) => type === 'fired',
    ),
    countOf(changesOfPower(game), isCounted),
    countOf(characters, ({ left }) => left && counts(left.day)),
    countOf(characters, ({ died }) => died && counts(died.day)),
  ];
}

function totalsTable(games: Game[]): ReportTable {
  return {
    title: msg('Life in the bunker'),
    about: msg('A missed meal is one person who went hungry on one night. The click of an empty gun is not a shot.'),
    columns: [GAME_NUMBER, msg('Full days'), msg('First hungry night'), ...TALLIES],
    rows: games.map((game) => [
      game.number,
      game.view.daysPassed,
      game.beats.find(mealsMissed)?.view.day ?? '',
      ...tallies(game, () => true),
    ]),
  };
}

function daysTable(games: Game[]): ReportTable {
  return {
    title: msg('Day by day'),
    about: msg('Each day includes its night. People and food are as it ended. Food is blank where it is not known.'),
    columns: [GAME_NUMBER, DAY, msg('People inside'), msg('Food in the store'), ...TALLIES],
    rows: games.flatMap((game) =>
      [...new Map(game.beats.map(({ view }) => [view.day, view]))].map(([day, view]) => [
        game.number,
        day,
        present(view).length,
        view.store.food ?? '',
        ...tallies(game, (other) => other === day),
      ]),
    ),
  };
}

const WAYS_TO_POWER: Record<View['control']['by'], Message> = {
  prepper: msg(/* How someone came to control the store. */ 'As the Prepper'),
  vote: msg(/* How someone came to control the store. */ 'By a vote'),
  force: msg(/* How someone came to control the store. */ 'By force'),
  ruling: msg(/* How someone came to control the store. */ 'By a table ruling'),
};

function powerTable(games: Game[]): ReportTable {
  return {
    title: msg('Changes of power'),
    columns: [GAME_NUMBER, DAY, msg('Who got the store'), HOW],
    rows: games.flatMap((game) =>
      changesOfPower(game).map(({ view }) => {
        const { who, by } = view.control;
        // The majority also gets the store, with no vote, when its controller dies or leaves.
        return [game.number, view.day, ...(who ? [nameOf(view, who), WAYS_TO_POWER[by]] : [msg('The majority'), ''])];
      }),
    ),
  };
}

function exitsTable(games: Game[]): ReportTable {
  return {
    title: msg('Exits and deaths'),
    columns: [GAME_NUMBER, WHO, msg('Fate')],
    rows: games.flatMap(({ number, view }) =>
      view.characters
        .filter(({ left, died }) => left ?? died)
        .map((person) => [number, person.name, fateInWords(person, view)]),
    ),
  };
}

export function tablesOf(games: Game[]): ReportTable[] {
  return [totalsTable, daysTable, powerTable, exitsTable].map((table) => table(games));
}
