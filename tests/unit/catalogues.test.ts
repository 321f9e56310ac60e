import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { expect, test } from 'vitest';
import { keyOf } from '../../src/engine/message-key';
import { messagesIn } from '../../tooling/extract-messages.js';
import { faultsOfMessage, faultsOfTranslation, wordsOutsideMessages } from '../support/message-checks';

const config = getConfig();
const catalogues = (await getCatalogs(config)).map((catalogue) => [catalogue.path, catalogue]);
const sources = readdirSync('src', { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => join('src', file));

const outline = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([id, { origin, comments = [], obsolete = false }]) => [
      id,
      { files: new Set(origin.map(([file]) => file)), comments: new Set(comments), obsolete },
    ]),
  );

test.each(catalogues)('%s holds the messages of the source, and no others: `npm run extract`', async (_, catalogue) => {
  const written = outline(await catalogue.collect());
  for (const locale of config.locales) expect(outline((await catalogue.read(locale)) ?? {}), locale).toEqual(written);
});

test('every message can be worded, and every translation has the placeholders of its English', async () => {
  const faults = [];
  for (const [, catalogue] of catalogues) {
    for (const locale of config.locales) {
      for (const [id, { translation }] of Object.entries(await catalogue.read(locale))) {
        const found = locale === 'en' ? faultsOfMessage(id) : translation ? faultsOfTranslation(id, translation) : [];
        faults.push(...found.map((fault) => `${locale}: “${id}” ${fault}`));
      }
    }
  }
  expect(faults).toEqual([]);
});

test('each language has every message, and one translation of it whichever catalogue it is in', async () => {
  for (const locale of config.locales) {
    const all = (await Promise.all(catalogues.map(([, one]) => one.read(locale)))).flatMap(Object.entries);
    const last = new Map(all.map(([id, { translation }]) => [id, translation]));
    const faulty = all.filter(([id, { translation }]) => !translation || translation !== last.get(id));
    expect(
      faulty.map(([id]) => id),
      locale,
    ).toEqual([]);
    expect(new Set([...last.keys()].map(keyOf)).size, 'Two messages have one key: reword either.').toBe(last.size);
  }
});

test('no word for a player stands outside a message, and each message is given its values', () => {
  expect(sources.flatMap((file) => wordsOutsideMessages(file, readFileSync(file, 'utf8')))).toEqual([]);
});

test.each([
  ['{name} rolls.', '{nom} lance.', /placeholders/],
  ['The key of {name}', "La clé d'{name}", /placeholders/],
  ['<b>{name}</b> rolls.', '{name} lance.', /placeholders/],
  ['{count, plural, other {# dice}}', '{count, plural, other {# dés}', /ICU/],
  ['{count, plural, one {# die} other {# dice}}', '{count, plural, one {# dé}}', /other/],
  ['noun::Roll', 'noun::Jet', /prefix/],
])('“%s” may not become “%s”', (english, translation, fault) => {
  expect(faultsOfTranslation(english, translation).join()).toMatch(fault);
});

test.each([
  ['<p>Roll the dice</p>', /Roll the dice/],
  ['<p aria-label="Dice" />', /Dice/],
  ['<p>{won ? "You won" : t("You lost")}</p>', /You won/],
  ['t("{name} rolls.", { who })', /name/],
])('%s is caught', (code, fault) => {
  expect(wordsOutsideMessages('a.tsx', code).join()).toMatch(fault);
});

test('a message that is put together cannot be extracted, and says so', () => {
  expect(() => messagesIn('a.ts', "msg('Day ' + day)")).toThrow('a.ts:1');
});
