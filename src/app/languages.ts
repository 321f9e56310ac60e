import { effect, signal } from '@preact/signals';
import { preference } from '../client/preference';
import { msg } from '../engine/message';
import { KEY_LENGTH } from '../engine/message-key';
import SHIPPED from '../locales/languages.json';
import { wishedLocales } from '../platform/locales';
import { showError } from '../ui/notices';
import { ENGLISH, type Language, language } from '../ui/translate';
import { PSEUDO_LANGUAGES } from './pseudo-languages';

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

const PSEUDO = import.meta.env.DEV || import.meta.env.PSEUDO ? PSEUDO_LANGUAGES : {};

/** As `tooling/catalogues.ts` builds them: the English one is a run of keys, and each other has a line for each. */
const CATALOGUES = import.meta.glob<string>('../**/locales/*.po', { import: 'default' });

/** Each language's name in itself, by its code. */
export const LANGUAGES: Record<string, string> = {
  ...SHIPPED,
  ...Object.fromEntries(Object.entries(PSEUDO).map(([code, { name }]) => [code, name])),
};

const baseOf = (code: string): string | undefined => code.toLowerCase().split('-')[0];

/** The first of the wishes that is on offer, if only in the form of another region. */
export function bestLanguage(wishes: readonly string[], offered: readonly string[]): string {
  const matches = wishes.flatMap((wish) => [
    ...offered.filter((code) => code.toLowerCase() === wish.toLowerCase()),
    ...offered.filter((code) => baseOf(code) === baseOf(wish)),
  ]);
  return matches[0] ?? ENGLISH.code;
}

export const chosenLanguage = preference(
  'language',
  Object.keys(LANGUAGES),
  bestLanguage(wishedLocales(), Object.keys(SHIPPED)),
);

/** The folders whose catalogues are wanted: the app's, and that of each game which has loaded. */
const folders = signal(['..']);

async function translationsIn(folder: string, code: string): Promise<[string, string][]> {
  const [keys = '', texts = ''] = await Promise.all(
    [ENGLISH.code, code].map((name) => CATALOGUES[`${folder}/locales/${name}.po`]?.()),
  );
  const keyAt = (at: number): string => keys.slice(at * KEY_LENGTH, (at + 1) * KEY_LENGTH);
  return texts.split('\n').flatMap((text, at) => (text ? [[keyAt(at), text]] : []));
}

async function load(code: string, wanted: readonly string[]): Promise<Language> {
  const withoutCatalogue = code === ENGLISH.code ? ENGLISH : PSEUDO[code];
  if (withoutCatalogue) return withoutCatalogue;
  const catalogues = await Promise.all(wanted.map((folder) => translationsIn(folder, code)));
  return {
    code,
    // Dates and numbers are written as in the browser's own region, if it has this language.
    locale: wishedLocales().find((wish) => baseOf(wish) === baseOf(code)) ?? code,
    rightToLeft: RIGHT_TO_LEFT.test(code),
    messages: new Map(catalogues.flat()),
  };
}

let latest: Promise<void> = Promise.resolve();

/** Settles once the chosen language is on screen. */
export const languageLoaded = (): Promise<void> => latest;

export function loadCatalogueOf(game: string): Promise<void> {
  const folder = `../games/${game}`;
  if (!folders.peek().includes(folder)) folders.value = [...folders.peek(), folder];
  return latest;
}

export function followLanguage(): void {
  effect(() => {
    const loading = load(chosenLanguage.value, folders.value);
    // In turn, so that a slow catalogue cannot replace a later choice.
    latest = Promise.all([loading, latest]).then(
      ([loaded]) => {
        language.value = loaded;
      },
      () => showError(msg('That language could not be loaded. Connect once, and reload.')),
    );
  });
  effect(() => {
    document.documentElement.lang = language.value.code;
    document.documentElement.dir = language.value.rightToLeft ? 'rtl' : 'ltr';
  });
}
