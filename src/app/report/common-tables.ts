import { joined, msg, sentences } from '../../engine/message';
import { BREAK_MINUTES } from '../../engine/playtest';
import type { GameKit } from '../../parts/kit';
import { countOf, GAME_NUMBER, type ReportedGame, type ReportTable } from '../../parts/report';
import type { GameRow } from '../../storage/database';
import { clockTime } from '../../ui/when';

export interface ListedGame extends ReportedGame {
  row: GameRow;
}

const WHEN = msg(/* Heads a column: the scene or the day. */ 'report::When');
const QUESTION = msg(/* Heads a column. */ 'Question');
const ANSWER = msg(/* Heads a column. A noun. */ 'Answer');

export function gamesTable({ report }: GameKit, games: ListedGame[]): ReportTable {
  return {
    title: msg('Games'),
    about: msg(
      'Minutes run from the first move to the ending, or to the latest move. A wait of over {minutes, plural, other {# minutes}} between two moves is a break, and is left out whole.',
      { minutes: BREAK_MINUTES },
    ),
    columns: [
      GAME_NUMBER,
      msg(/* Heads a column: a game’s name. */ 'report::Title'),
      msg(/* Heads a column. */ 'Date'),
      msg('Players'),
      msg(/* Heads a column: the optional rules in play. */ 'report::Options'),
      msg(/* Heads a column: how long a game took. */ 'report::Minutes'),
      msg(/* Heads a column: how many long pauses. */ 'report::Breaks'),
      msg(/* Heads a column: how a game ended. */ 'report::Ending'),
    ],
    rows: games.map(({ number, row, view, minutes, breaks, finished }) => [
      number,
      row.sample ? joined([row.title, msg('Sample')]) : row.title,
      new Date(row.startedAt),
      row.players.length,
      joined(report?.options(view) ?? []),
      minutes,
      breaks,
      finished ? (report?.ending(view) ?? row.progress) : msg('Still running: {progress}', { progress: row.progress }),
    ]),
  };
}

export function playersTable(games: ListedGame[]): ReportTable {
  return {
    title: msg('Who played'),
    columns: [GAME_NUMBER, msg('Players')],
    rows: games.map(({ number, row }) => [number, joined(row.players)]),
  };
}

export function rulingsTable({ report }: GameKit, games: ListedGame[]): ReportTable {
  return {
    title: msg('Table rulings'),
    columns: [GAME_NUMBER, WHEN, msg(/* Heads a column. A noun. */ 'report::Ruling')],
    rows: games.flatMap(({ number, beats }) =>
      beats
        .filter(({ events, lines }) => lines.length && events.some((event) => report?.isRuling(event)))
        .map(({ chapter, lines }) => [number, chapter, sentences(...lines)]),
    ),
  };
}

/** How many tables gave each answer. One game needs no count. */
export function tallyTable({ report }: GameKit, games: ListedGame[]): ReportTable {
  const given = games.length > 1 ? games.flatMap(({ answers }) => answers) : [];
  return {
    title: msg('The debriefs, counted'),
    columns: [QUESTION, ANSWER, msg('Games')],
    rows: (report?.debrief ?? []).flatMap(({ id, asks, choices }) =>
      Object.entries(choices).flatMap(([choice, name]) => {
        const count = countOf(given, (answer) => answer.question === id && answer.choice === choice);
        return count ? [[asks, name, count]] : [];
      }),
    ),
  };
}

export function answersTable({ report }: GameKit, games: ListedGame[]): ReportTable {
  return {
    title: msg('Debrief'),
    columns: [GAME_NUMBER, QUESTION, ANSWER, msg('In their words')],
    rows: games.flatMap(({ number, answers }) =>
      answers.map(({ question, choice = '', text }) => {
        // A later release may ask what this one does not know. Its ids then stand for it.
        const asked = report?.debrief?.find(({ id }) => id === question);
        const [, chosen = choice] = Object.entries(asked?.choices ?? {}).find(([id]) => id === choice) ?? [];
        return [number, asked?.asks ?? question, chosen, text];
      }),
    ),
  };
}

export function notesTable({ report }: GameKit, games: ListedGame[]): ReportTable {
  return {
    title: msg(/* Heads what was jotted during play. */ 'report::Notes'),
    columns: [
      GAME_NUMBER,
      WHEN,
      msg(/* Heads a column. A noun. */ 'report::Note'),
      msg(/* Heads a column: what had happened when a note was written. */ 'Just before it'),
    ],
    rows: games.flatMap((game) => {
      const skipped = report?.skipped?.(game);
      return game.jottings.map(({ at, chapter, text, beat }) => [
        game.number,
        joined([chapter, clockTime(at)]),
        text,
        beat && !beat.events.some((event) => skipped?.has(event)) ? sentences(...beat.lines.slice(0, 2)) : '',
      ]);
    }),
  };
}
