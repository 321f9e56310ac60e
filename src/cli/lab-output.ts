import type { LabKit, Setting } from '../engine/bots';
import type { Phrase } from '../engine/message';
import { examplesOf, ONLY_BOTS, type Row, rounded, rowsOf, verdictOf } from '../lab/findings';
import type { Estimate } from '../lab/statistics';
import type { Plan, Tally } from '../lab/tally';

/** The command speaks English, and the lab's messages have only plain placeholders. */
function english(phrase: Phrase | number = ''): string {
  if (typeof phrase !== 'object') return String(phrase);
  if ('items' in phrase) return phrase.items.map(english).join(', ');
  return phrase.id.replace(/\{(\w+)\}/g, (_, name) => english(phrase.values?.[name]));
}

const SIDES = ['A', 'B'];
const FEWEST_FOR_INTERVALS = 30;

function settingInWords({ players, style, mode, options, dials }: Setting): string {
  const turned = Object.entries(dials).map((dial) => dial.join(' '));
  return [`${players} players`, `${style} bots`, mode, ...options, ...turned].filter(Boolean).join(', ');
}

function cell(estimate: Estimate | undefined, unit: string): string {
  if (!estimate) return '-';
  const [mean, low, high] = [estimate.mean, estimate.low, estimate.high].map((value) => rounded(value).toFixed(1));
  return `${mean}${unit} (${low} to ${high})`;
}

function table(kit: LabKit, { settings, seed }: Plan, tally: Tally): string {
  const rows = rowsOf(kit, tally);
  const compares = settings.length > 1;
  const lines = [
    ['', ...(compares ? [...SIDES, 'B - A'] : ['mean (95% interval)'])],
    ...rows.map(({ name, percent, sides, difference }) => [
      english(name),
      ...sides.map((figure) => cell(figure, percent ? '%' : '')),
      ...(compares ? [cell(difference, '')] : []),
    ]),
  ];
  const widthOf = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  return [
    `${kit.id}: ${tally.games} ${tally.games === 1 ? 'game' : 'games'}, seed ${seed}`,
    ...settings.map((setting, side) => `${compares ? `${SIDES[side]}: ` : ''}${settingInWords(setting)}`),
    '',
    ...lines.map((line) =>
      line
        .map((text, column) => text.padEnd(widthOf(column) + 3))
        .join('')
        .trimEnd(),
    ),
    '',
    ...(compares ? [english(verdictOf(kit, rows))] : []),
    ...(tally.games < FEWEST_FOR_INTERVALS
      ? [`With fewer than ${FEWEST_FOR_INTERVALS} games, the intervals are rough.`]
      : []),
    english(ONLY_BOTS),
  ].join('\n');
}

const keyedById = (rows: readonly Row[], valueIn: (row: Row) => unknown): object =>
  Object.fromEntries(rows.map((row) => [row.id, valueIn(row) ?? null]));

function json(kit: LabKit, { settings, seed }: Plan, tally: Tally): string {
  const rows = rowsOf(kit, tally);
  const endings = rows.filter(({ isEnding }) => isEnding);
  const [first, second] = tally.sides.map((played, side) => ({
    setting: settings[side],
    endings: keyedById(endings, ({ sides }) => sides[side]?.histogram[100] ?? 0),
    figures: keyedById(rows, ({ sides }) => sides[side]),
    examples: examplesOf(played),
  }));
  const comparison = second && {
    versus: second,
    differences: keyedById(rows, ({ difference }) => difference),
    verdict: english(verdictOf(kit, rows)),
  };
  const all = { game: kit.id, games: tally.games, seed, ...first, ...comparison, note: english(ONLY_BOTS) };
  return JSON.stringify(all, null, 2);
}

/** Every cell is an id of ours or a number, so none needs quotes. */
function csv(kit: LabKit, _: Plan, tally: Tally): string {
  const lines = rowsOf(kit, tally).flatMap(({ id, percent, sides, difference }) =>
    [...sides, difference].flatMap((figure, side) => {
      if (!figure) return [];
      const numbers = [figure.mean, figure.low, figure.high].map((value) => value.toFixed(3));
      const [setting, games] = 'games' in figure ? [SIDES[side], figure.games] : ['B-A', ''];
      return [setting, id, percent ? 'percent' : 'count', games, ...numbers].join();
    }),
  );
  return ['setting,figure,unit,bot_games,mean,low,high', ...lines].join('\n');
}

export const FORMATS = { table, json, csv };
