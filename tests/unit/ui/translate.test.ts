import { afterEach, expect, test } from 'vitest';
import { PSEUDO_LANGUAGES } from '../../../src/app/pseudo-languages';
import { builtIn, joined, listed, msg, sentences } from '../../../src/engine';
import { keyOf } from '../../../src/engine/message-key';
import { ENGLISH, language, t, translate } from '../../../src/ui/translate';

const RATIONS = '{name} has {count, plural, one {# ration} other {# rations}}.';
const speak = (locale, translations, more = {}) => {
  const messages = new Map(Object.entries(translations).map(([id, text]) => [keyOf(id), text]));
  language.value = { code: locale, locale, messages, ...more };
};

afterEach(() => {
  language.value = ENGLISH;
});

test('one message reads in the language of the moment, with its own plurals, lists and numbers', () => {
  const message = JSON.parse(JSON.stringify(msg(RATIONS, { name: listed(['Ada', 'Bo', 'Cy']), count: 1200 })));
  expect(translate(message)).toBe('Ada, Bo and Cy has 1,200 rations.');
  speak('de', { [RATIONS]: '{name}: {count, plural, one {# Ration} other {# Rationen}}.' });
  expect(translate(message)).toBe('Ada, Bo und Cy: 1.200 Rationen.');
});

test.each([
  ['de', 'A, B, C'],
  ['es', 'A, B, C'],
  ['ja', 'A、B、C'],
])('a list with commas has no “and” in %s', (locale, list) => {
  speak(locale, {});
  expect(translate(joined(['A', 'B', 'C']))).toBe(list);
});

test('a message that a language lacks is in English, with its values and without its prefix', () => {
  speak('de', {});
  expect([t(RATIONS, { name: 'Ada', count: 1 }), t('noun::Roll')]).toEqual(['Ada has 1 ration.', 'Roll']);
});

test.each(['{count}', 'Stop', '\\u0041 \\x41', '#', "'{", '$& $1', 'constructor', '§test.nothing', '\ue0000\ue001'])(
  'typed text stays as it is: %s',
  (typed) => {
    speak('de', { Stop: 'Halt' });
    expect([translate(typed), t(RATIONS, { name: typed, count: 2 })]).toEqual([typed, `${typed} has 2 rations.`]);
  },
);

test('a built-in text is stored as an id, and worded alone, as a value or with values', () => {
  const texts = builtIn('test', { dangers: [msg('Fire')], day: msg('Day {day}'), seats: 8 });
  expect(texts).toEqual({ dangers: ['§test.dangers.0'], day: '§test.day', seats: 8 });
  speak('de', { Fire: 'Feuer', 'Day {day}': 'Tag {day}' });
  const [fire] = texts.dangers;
  expect(translate(sentences(fire, false, { id: texts.day, values: { day: 3 } }))).toBe('Feuer Tag 3');
  expect(translate(joined([fire, 'Fire'], 'or'))).toBe('Feuer oder Fire');
});

test('a name is isolated wherever it may run the other way', () => {
  expect(t('{name} rolls.', { name: 'שרה' })).toBe('\u2068שרה\u2069 rolls.');
  speak('he', {}, { rightToLeft: true });
  expect(t('{name} rolls.', { name: 'Ada' })).toBe('\u2068Ada\u2069 rolls.');
});

test('a pseudo-language changes our words, inside plurals too, and nobody else’s', () => {
  language.value = PSEUDO_LANGUAGES['en-XA'];
  expect(t(RATIONS, { name: 'Ada', count: 2 })).toBe('Ada ĥášáš 2 ŕáţíóñšíóñš.');
});

test.each([
  ['Get out!', 'Need: Get out! Roll.'],
  ['Get out.', 'Need: Get out. Roll.'],
  ['Where is it?', 'Need: Where is it? Roll.'],
  ['Get out', 'Need: Get out. Roll.'],
])('a sentence that closes with “%s” ends only once', (need, worded) => {
  expect(t('Need: {need}. Roll.', { need })).toBe(worded);
});
