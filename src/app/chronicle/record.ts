import { inChapters } from '../../engine/history';
import { sentences } from '../../engine/message';
import type { Story } from '../../engine/story';
import type { Chronicle } from '../../parts/kit';
import { t, translate } from '../../ui/translate';
import { dayOf } from '../../ui/when';
import type { PlayContext } from '../play/play-context';

/** Everything that a chronicle says, for the page, the HTML file and the Markdown alike. */
export interface GameRecord extends Chronicle {
  title: string;
  byline: string;
  colour: string;
  chapters: { title: string; paragraphs: string[] }[];
  credit: string;
}

export function recordOf({ kit, cover, table }: PlayContext, story: Story): GameRecord {
  const { omits = () => false, ...chronicle } = kit.chronicle(story);
  const told = story.beats
    .flatMap((beat) => [beat, ...beat.asides.map((aside) => ({ ...beat, ...aside }))])
    .filter(({ lines, events }) => lines.length && !events.every(omits));
  return {
    ...chronicle,
    title: translate(table.frame.peek().title),
    byline: t('A game of {game}, played on {date}', { game: cover.title, date: dayOf(story.beats[0]?.at ?? 0) }),
    colour: cover.accent.deep,
    chapters: inChapters(told).map(({ title, moments }) => ({
      title: translate(title),
      paragraphs: moments.map(({ lines }) => translate(sentences(...lines))),
    })),
    credit: t('{game} is a game by {authors}. This record was kept by Go-Bag, an unofficial companion.', {
      game: cover.title,
      authors: cover.authors,
    }),
  };
}
