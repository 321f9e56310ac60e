import { expect, test } from 'vitest';
import { fontSizeToFit, widthOf } from '../../src/parts/font-size';

const BADGE = { width: 228, height: 54, largest: 44, narrow: true };

test('a short name is as large as may be, and a longer word shrinks so as not to break', () => {
  expect(fontSizeToFit('Ann', BADGE)).toBe(44);
  expect(fontSizeToFit('', BADGE)).toBe(44);
  for (const name of ['Maximiliana', 'Преображенская', '欧阳明月清风']) {
    expect(fontSizeToFit(name, BADGE) * widthOf(name, true), name).toBeLessThanOrEqual(BADGE.width);
  }
});

test('marks take no width, and the longest name stays readable', () => {
  expect(widthOf('Nguyễn'.normalize('NFD'))).toBe(widthOf('Nguyen'));
  expect(fontSizeToFit('W'.repeat(60), BADGE)).toBeGreaterThanOrEqual(11);
});

test('a sentence without spaces wraps, and keeps its size', () => {
  const card = { width: 152, height: 84, largest: 10.5 };
  expect(fontSizeToFit('明かりがつくと、2人がぱっと離れました。見たままの状況です。', card)).toBe(10.5);
});
