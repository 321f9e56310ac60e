import { expect } from '@playwright/test';
import { prefer } from './browser';

export const LONG = 'en-XA';

/** English that was missed cannot be told from such a language by its letters. */
export const hasLatinLetters = (code) => code !== LONG && new Intl.Locale(code).maximize().script === 'Latn';

/** Changes the language, and leaves the screen as it is. */
export async function speak(page, code) {
  await prefer(page, 'language', code);
  await expect(page.locator('html')).toHaveAttribute('lang', code);
}

/** Runs in the page. A pseudo-language has no plain Latin word, so each is either a name or not a message. */
async function findLatinWords() {
  const NAMES = [
    ...['Go-Bag', "Don't Die", 'Gimme Shelter', 'N. Phillip Cole', 'Rebecca Wigandt and Jeff Dieterle', 'English'],
    ...['iPad', 'iPadOS', 'Android', 'Wi-Fi', 'AI', 'README', 'JSON', 'QR', 'MB', 'OK', 'GM'],
    ...['Markdown', 'CSV', 'Web', 'Enter', 'Safari', 'Chrome', 'SF', 'John Stavropoulos', 'Ron Edwards'],
  ];
  // These are quoted whole. Apart, their words are English like any other.
  const QUOTED = /go-bag --host|Correct a translation/g;
  // Lessons and the rules' examples store nothing, so their people cannot be found in storage.
  const EXAMPLES = 'Theo Ada Bo Cyrus Dee Vera';
  const wordsIn = (text) =>
    text
      .replace(QUOTED, '')
      .match(/[\p{sc=Latin}\p{M}]+/gu)
      ?.filter((word) => /^[a-z]{2,}$/i.test(word)) ?? [];
  const settled = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await settled(indexedDB.open('go-bag'));
  const rows = [];
  for (const name of ['entries', 'values'])
    rows.push(await settled(database.transaction(name).objectStore(name).getAll()));
  database.close();
  // What was typed is stored, or still in its box. An id has neither a capital nor a space.
  const stored = JSON.stringify({ rows })
    .match(/"(?:[^"\\]|\\.)*":?/g)
    .filter((text) => /[A-Z ].*"$/.test(text));
  const boxes = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
  const typed = new Set(
    wordsIn([...NAMES, EXAMPLES, ...stored, ...boxes].join(' ').replaceAll('\\n', ' ').toLowerCase()),
  );

  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.getElementById('app');
  const shown = [...layer.querySelectorAll(':not(style, code, kbd, [lang] [lang], [lang] [lang] *)')].flatMap(
    (element) => [
      ...[...element.childNodes].map((node) => node.nodeValue),
      ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
    ],
  );
  return [...new Set(shown)].filter((text) => text && wordsIn(text).some((word) => !typed.has(word.toLowerCase())));
}

/** The texts on screen that stayed in English. */
export const untranslated = (page) => page.evaluate(findLatinWords);
