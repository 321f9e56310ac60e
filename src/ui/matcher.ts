/** Drops what a searcher may type differently: letter case, accents, punctuation, spaces and invisible marks. */
function loosely(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[\p{P}\p{Cf}\sʼ`]/gu, '')
    .toLowerCase();
}

/** Tells whether each word of the query is in one of some texts. */
export function matcherFor(query: string): (texts: readonly string[]) => boolean {
  const words = query.split(/\s+/).map(loosely).filter(Boolean);
  return (texts) => {
    const all = texts.map(loosely).join(' ');
    return words.every((word) => all.includes(word));
  };
}
