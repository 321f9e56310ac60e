import { inChapters } from '../../engine/history';
import type { Story } from '../../engine/story';
import type { Chronicle } from '../../parts/kit';
import { translate } from '../../ui/translate';
import type { PlayContext } from '../play/play-context';
import { dayOf } from '../when';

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
  const told = story.beats.filter(({ lines, events }) => lines.length && !events.every(omits));
  return {
    ...chronicle,
    title: translate(table.frame.peek().title),
    byline: `A game of ${cover.title}, played on ${dayOf(story.beats[0]?.at ?? 0)}`,
    colour: cover.accent.deep,
    chapters: inChapters(told).map(({ title, moments }) => ({
      title: translate(title),
      paragraphs: moments.map(({ lines }) => lines.map((line) => translate(line)).join(' ')),
    })),
    credit: `${cover.title} is a game by ${cover.authors}. This record was kept by Go-Bag, an unofficial companion.`,
  };
}
