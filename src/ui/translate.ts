import { setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessage } from '@lingui/message-utils/compileMessage';
import { signal } from '@preact/signals';
import { BUILT_IN_TEXTS, readBuiltIn } from '../engine/built-in';
import type { Join, Literal, Phrase, Values } from '../engine/message';
import { keyOf } from '../engine/message-key';

export interface Language {
  /** For `<html lang>`, and the name of its catalogues. */
  code: string;
  /** What `Intl` is given. */
  locale: string;
  rightToLeft?: boolean;
  /** The translations that have loaded, by `keyOf` their English. */
  messages: ReadonlyMap<string, string>;
  /** For a pseudo-language, which has no catalogue: makes its message from the English one. */
  disguise?(english: CompiledMessage): CompiledMessage;
}

export const ENGLISH: Language = { code: 'en', locale: 'en-GB', messages: new Map() };

/** Whatever words a message reads this, so a component follows a change of language by itself. */
export const language = signal<Language>(ENGLISH);

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Such a value takes the place of the full stop that follows it. */
const ENDS_A_SENTENCE = /[.!?…。！？؟]\u2069?$/;
const LIST_STYLES = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'conjunction', style: 'narrow' },
} as const;

/** Words phrases in one language. */
class Translator {
  private readonly i18n;
  private readonly lists: Partial<Record<Join, Intl.ListFormat>> = {};

  constructor(readonly language: Language) {
    this.i18n = setupI18n({ locale: language.locale, messages: { [language.locale]: {} } });
  }

  word(phrase: Phrase): string {
    if (typeof phrase !== 'string') {
      if ('items' in phrase) return this.list(phrase.items, phrase.join);
      return this.sentence(BUILT_IN_TEXTS.get(phrase.id) ?? phrase.id, phrase.values);
    }
    const builtIn = readBuiltIn(phrase);
    return builtIn ? this.sentence(builtIn.id, builtIn.values) : phrase;
  }

  private sentence(id: string, values: Values = {}): string {
    const { i18n } = this;
    // A message is compiled on first use. English has no catalogue to load, and stands in for what a language lacks.
    if (!Object.hasOwn(i18n.messages, id)) {
      const text = this.language.messages.get(keyOf(id)) ?? id.replace(/^[\w ]+::/, '');
      const compiled = text.includes('{') ? compileMessage(text) : [text];
      i18n.load(i18n.locale, { [id]: this.language.disguise?.(compiled) ?? compiled });
    }
    // Lingui reads a backslash in a value as an escape, so values go in after it has done its part.
    const worded: string[] = [];
    const slots = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? value : `\ue000${worded.push(this.value(value)) - 1}\ue001`,
    ]);
    return i18n._(id, Object.fromEntries(slots)).replace(/\ue000(\d+)\ue001([.。]?)/g, (_, index, stop) => {
      const value = worded[index] ?? '';
      return ENDS_A_SENTENCE.test(value) ? value : value + stop;
    });
  }

  /** A typed name that runs the other way would reorder the words around it, unless it is isolated. */
  private value(phrase: Phrase): string {
    const text = this.word(phrase);
    const mayClash = typeof phrase === 'string' && (this.language.rightToLeft || RIGHT_TO_LEFT.test(text));
    return mayClash ? `\u2068${text}\u2069` : text;
  }

  private list(items: readonly Phrase[], join: Join): string {
    const all = items.map((item) => this.value(item));
    if (join === 'sentences' || all.length < 2) return all.join(this.language.code === 'ja' ? '' : ' ');
    this.lists[join] ??= new Intl.ListFormat(this.language.locale, LIST_STYLES[join]);
    if (join !== 'commas') return this.lists[join].format(all);
    // Even the narrowest German or Spanish list ends in “and”, so only its first separator is used.
    return all.join(this.lists[join].formatToParts(['a', 'b', 'c'])[1]?.value);
  }
}

let translator = new Translator(ENGLISH);

/** Words a message, or a built-in text by its id. What someone typed comes back as it is. */
export function translate(phrase: Phrase): string;
export function translate(phrase: Phrase | undefined): string | undefined;
export function translate(phrase: Phrase | undefined): string | undefined {
  if (translator.language !== language.value) translator = new Translator(language.value);
  return phrase === undefined ? undefined : translator.word(phrase);
}

/** `t('{name} rolls.', { name })`. Call it while rendering; a constant holds a `msg`. */
export function t<Id extends string>(id: Literal<Id>, values?: Values): string {
  return translate({ id, values });
}
