/** Letters that Unicode does not take apart, as a keyboard without them types them. */
const TYPED_AS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** A Japanese keyboard types hiragana first, whichever kana a word is written in. */
const asHiragana = (katakana: string): string => String.fromCharCode(katakana.charCodeAt(0) - 0x60);

/** Drops what a searcher may type differently: letter case, accents, punctuation, spaces and invisible marks. */
export function loosely(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[\p{P}\p{Cf}\sʼ`]/gu, '')
    .toLowerCase()
    .replace(/[ß-œ]/g, (letter) => TYPED_AS[letter] ?? letter)
    .replace(/[ァ-ヶ]/g, asHiragana);
}

/** Tells whether each word of the query is in one of some texts. */
export function matcherFor(query: string): (texts: readonly string[]) => boolean {
  const words = query.split(/\s+/).map(loosely).filter(Boolean);
  return (texts) => {
    const all = texts.map(loosely).join(' ');
    return words.every((word) => all.includes(word));
  };
}
