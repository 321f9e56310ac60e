import { historyOf, inChapters } from '../../engine/history';
import type { Chronicle } from '../../table/kit';
import { storyOf } from '../../table/story';
import type { Sitting } from '../play/sitting';
import { dayOf } from '../when';

/** Everything that a chronicle says, for the page, the HTML file and the Markdown alike. */
export interface GameRecord extends Chronicle {
  title: string;
  byline: string;
  colour: string;
  chapters: { title: string; paragraphs: string[] }[];
  credit: string;
}

export function recordOf({ game: { rules, timeline, log }, kit, cover }: Sitting): GameRecord {
  const { omits = () => false, ...chronicle } = kit.chronicle(storyOf(rules, timeline));
  // Pauses and notes are housekeeping, not story.
  const played = timeline.steps.filter(
    ({ entry, undone }) => entry.track === 'rules' && !undone && !entry.events.every(omits),
  );
  return {
    ...chronicle,
    title: log.row.title,
    byline: `A game of ${cover.title}, played on ${dayOf(log.row.startedAt)}`,
    colour: cover.accent.deep,
    chapters: inChapters(historyOf(rules, played, 'all')).map(({ title, moments }) => ({
      title,
      paragraphs: moments.map(({ lines }) => lines.join(' ')),
    })),
    credit: `${cover.title} is a game by ${cover.authors}. This record was kept by Go-Bag, an unofficial companion.`,
  };
}
