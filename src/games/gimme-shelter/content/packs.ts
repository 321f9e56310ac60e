import { builtIn, builtInPack, msg, type Pack } from '../../../engine';
import { ABOUT } from '../about';
import { BUS } from './cast-bus';
import { OFFICE } from './cast-office';
import { WEDDING } from './cast-wedding';
import { EVENT_CARDS } from './event-cards';
import { FURTHER_CARDS } from './further-cards';
import { ATTITUDES, FOR_ANY_GROUP, RELATIONSHIPS, TIES, TRAITS } from './ideas';
import { NO_CONTENT, NOBODY, type PackContent } from './pack-format';

const TITLES = builtIn('gs.packs', {
  deck: msg(/* The title of a pack: the game's usual cards. */ 'The standard event cards'),
  neighbours: msg(/* The title of a pack of families. */ 'Everyday neighbours'),
});

/** Every game has these cards already. As a pack, they can be looked at, copied and changed. */
export const STANDARD_CARDS: Pack<PackContent> = builtInPack('gs.deck', {
  game: ABOUT.id,
  title: TITLES.deck,
  content: {
    ...NO_CONTENT,
    cards: EVENT_CARDS.map(({ kind, title, text, prompt, quarry, ...card }) => ({
      ...card,
      ...builtIn(`gs.deck.${card.id}`, { title, text, ...(prompt && { prompt }), ...(quarry && { quarry }) }),
    })),
  },
});

const NEIGHBOURS: Pack<PackContent> = builtInPack('gs.neighbours', {
  game: ABOUT.id,
  title: TITLES.neighbours,
  content: {
    ...NO_CONTENT,
    families: RELATIONSHIPS.map((relationship, at) => ({
      label: '',
      relationship,
      tie: TIES[at] ?? '',
      attitude: ATTITUDES[at] ?? '',
      members: FOR_ANY_GROUP.includes(at) ? [] : [NOBODY, NOBODY],
    })),
    traits: TRAITS,
  },
});

export const BUILT_IN_PACKS: Pack<PackContent>[] = [WEDDING, OFFICE, BUS, NEIGHBOURS, STANDARD_CARDS, FURTHER_CARDS];
