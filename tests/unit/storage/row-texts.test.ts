import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BUILT_IN_TEXTS } from '../../../src/engine/built-in';
import { StoredPhrase } from '../../../src/engine/stored-phrase';
import { GAMES, played } from '../../support/games';

test.each(GAMES)('every title, progress and chapter of $title can be stored, and worded again', (game) => {
  const { rules } = game.bot;
  const phrases = played(game).timeline.steps.flatMap(({ before, after }) => {
    const { title, progress } = rules.summarise(after);
    return [title, progress, rules.chapter(after), rules.chapter(after, before)];
  });
  expect(phrases.filter((phrase) => !v.is(StoredPhrase, phrase))).toEqual([]);
  const ids = JSON.stringify(phrases).match(/§[\w.-]+/g);
  expect(ids.filter((id) => !BUILT_IN_TEXTS.has(id))).toEqual([]);
});
