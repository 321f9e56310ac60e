/** Made-up languages that show faults of layout and text that is not a message. Releases leave them out. */
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Language } from '../ui/translate';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const HEBREW = 'אבצדהפגחיזכלמנופקרסטעושסיז';

/** Changes the words of a compiled message, and leaves its placeholders and tags. */
function rewritten(message: CompiledMessage, rewrite: (word: string) => string): CompiledMessage {
  return message.map((token) => {
    if (typeof token === 'string')
      return token.replace(/<\/?\w+>|([a-z]+)/gi, (all, word) => (word ? rewrite(word) : all));
    const [name, type, cases] = token;
    if (!cases || typeof cases !== 'object') return token;
    const changed = Object.entries(cases).map(([key, text]) => [
      key,
      Array.isArray(text) ? rewritten(text, rewrite) : text,
    ]);
    return [name, type, Object.fromEntries(changed)];
  }) as CompiledMessage;
}

const respelled = (word: string, letters: string): string =>
  word.replace(/./g, (letter) => letters.charAt(PLAIN.indexOf(letter) % letters.length));

/** Each word grows by half, which with spaces and values makes a message about 40% longer. */
const lengthened = (word: string): string =>
  respelled(word + word.slice(word.length - Math.round(word.length / 2)).toLowerCase(), ACCENTED);

// `Intl` writes their lists and dates in Greek and Hebrew, so that any plain Latin word is one that was missed.
export const PSEUDO_LANGUAGES: Record<string, Language & { name: string }> = {
  'en-XA': {
    name: 'Ĺóñĝ',
    code: 'en-XA',
    locale: 'el',
    messages: new Map(),
    disguise: (english) => rewritten(english, lengthened),
  },
  'ar-XB': {
    name: 'מימין',
    code: 'ar-XB',
    locale: 'he',
    rightToLeft: true,
    messages: new Map(),
    disguise: (english) => rewritten(english, (word) => respelled(word, HEBREW)),
  },
};
