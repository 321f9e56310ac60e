import { expect, test } from 'vitest';
import { isOlder, isSameBuild } from '../../../src/engine/release';
import { releaseName } from '../../../tooling/release';

test('releases of one version are told apart by their code, and put in order by their time', () => {
  const [early, late, undated] = ['0.1.0+20260131.0930-fff', '0.1.0+20260201.0800-aaa', '0.1.0+-fff'];
  expect([isSameBuild(early, late), isSameBuild(early, undated)]).toEqual([false, true]);
  expect([isOlder(early, late), isOlder(late, early), isOlder(undated, late)]).toEqual([true, false, false]);
  expect(isOlder(late, '0.10.0+-bbb')).toBe(true);
  expect(releaseName()).toMatch(/^[\d.]+\+[\d.]*-[\da-f]{7}$/);
});
