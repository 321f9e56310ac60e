import { type Definition, type Glossary, isRuling, type Topic } from '../../engine/reference';
import { loosely } from '../../ui/matcher';
import { language, t, translate } from '../../ui/translate';

export interface Found {
  topics: Topic[];
  definitions: Definition[];
  /** The query names a term, so its meaning is the best answer. */
  namesTerm: boolean;
}

const wordsOf = (text: string): string[] =>
  text
    .split(/[\s\p{P}]+/u)
    .map(loosely)
    .filter(Boolean);

function textOf({ title, body, example }: Topic): string {
  const parts = body.map((part) => (isRuling(part) ? `${t('Our ruling')} ${translate(part.ruling)}` : translate(part)));
  return [translate(title), ...parts, example ? `${t('Example')} ${translate(example)}` : ''].join(' ');
}

/** What holds every word of the query, whatever its case and accents. A match in a title or a term comes first. */
export function searchRules(topics: Topic[], glossary: Glossary, query: string): Found {
  const wanted = wordsOf(query);
  const holds = (text: string): boolean => {
    const words = wanted.length ? wordsOf(text).join(' ') : '';
    return wanted.every((word) => words.includes(word));
  };
  const rank = (name: string): number => Number(holds(name)) + Number(wordsOf(name).join() === wanted.join());
  const alphabet = new Intl.Collator(language.value.locale);
  const definitions = Object.values(glossary)
    .map((definition) => ({ definition, name: translate(definition.term) }))
    .filter(({ definition, name }) => holds(`${name} ${translate(definition.meaning)}`))
    .sort((a, b) => rank(b.name) - rank(a.name) || alphabet.compare(a.name, b.name));
  return {
    topics: topics
      .filter((topic) => holds(textOf(topic)))
      .sort((a, b) => rank(translate(b.title)) - rank(translate(a.title))),
    definitions: definitions.map(({ definition }) => definition),
    namesTerm: wanted.length > 0 && definitions.some(({ name }) => holds(name)),
  };
}
