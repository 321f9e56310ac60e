import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { historyOf } from '../../src/engine/history';
import { restore } from '../../src/storage/restore';
import { english } from './english';

const read = (path) => JSON.parse(readFileSync(`tests/saves/${path}`, 'utf8'));

/** The saves of one game that the first release wrote, each with what that release showed every viewer. */
export function frozenViews(game) {
  return readdirSync('tests/saves/v1.views')
    .map((name) => ({ name, ...read(`v1/${name}`), ...read(`v1.views/${name}`) }))
    .filter((save) => save.game === game);
}

/** `asFrozen` reads today's view in the shape that was frozen. It may change; the frozen files may not. */
export function expectSameViews(rules, { entries, views }, asFrozen) {
  for (const { entries: count, viewer, view } of views) {
    const { timeline, problem } = restore(rules, entries.slice(0, count));
    expect(problem).toBeUndefined();
    const today = JSON.parse(JSON.stringify(asFrozen(rules.view(timeline.state, viewer))));
    expect(today, `after ${count} entries, for ${JSON.stringify(viewer)}`).toEqual(view);
  }
}

/** The marks that keep a name in order inside a sentence are not wording. */
const unmarked = (text) => text.replace(/[\u2066-\u2069]/g, '');

/** Cards whose titles have been put into plainer English. A history must still name the same card. */
const RETITLED = {
  '“The swollen tin”': '“The swollen cans”',
  '“The tin opener”': '“The can opener”',
  '“A stray round”': '“A lost bullet”',
};
const retitled = (cell) =>
  typeof cell === 'string' ? cell.replace(/“.*?”/g, (title) => RETITLED[title] ?? title) : cell;

export function expectSameHistory(rules, { entries, histories }) {
  const { steps } = restore(rules, entries).timeline;
  for (const { viewer, lines } of histories) {
    const today = english(historyOf(rules, steps, viewer));
    expect(today.map((row) => [row.seq, unmarked(row.chapter), row.undone, ...row.lines.map(unmarked)])).toEqual(
      lines.map((row) => row.map(retitled)),
    );
  }
}
