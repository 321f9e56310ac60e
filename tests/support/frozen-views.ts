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

export function expectSameHistory(rules, { entries, histories }) {
  const { steps } = restore(rules, entries).timeline;
  for (const { viewer, lines } of histories) {
    const today = english(historyOf(rules, steps, viewer));
    expect(today.map((row) => [row.seq, unmarked(row.chapter), row.undone, ...row.lines.map(unmarked)])).toEqual(lines);
  }
}
