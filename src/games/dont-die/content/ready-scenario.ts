import { builtIn, type Message } from '../../../engine';
import type { Concept, IdeaKind, Ideas, Scenario } from '../rules/fields';
import { FEARS } from './ideas';

/** A disaster ready to play, with a Core Danger and a character for each of eight seats. The first Danger is central. */
export interface ReadyScenario {
  id: string;
  contentNotes: string[];
  scenario: Scenario;
  /** Read aloud as the game begins. */
  opening: string;
  dangers: string[];
  /** A name is worded when its character is picked, and then belongs to the table. */
  cast: Concept[];
  ideas: Ideas;
}

interface Written {
  contentNotes?: Message[];
  scenario: Pick<Scenario, 'title' | 'goalKind'> & Record<'genre' | 'place' | 'time' | 'goal', Message>;
  opening: Message;
  dangers: Message[];
  cast: (Pick<Concept, 'bestKind'> & Record<'name' | 'archetype' | 'best' | 'goal', Message>)[];
  ideas: Record<IdeaKind, Message[]>;
}

/** Gives every text an id, and each character a Fear. */
export function readyScenario(id: string, written: Written): ReadyScenario {
  const { contentNotes = [], scenario, opening, dangers, cast, ideas } = written;
  return {
    id,
    contentNotes: builtIn(`${id}.notes`, contentNotes),
    scenario: builtIn(id, scenario),
    opening: builtIn(`${id}.opening`, opening),
    dangers: builtIn(`${id}.dangers`, dangers),
    cast: cast.map((sheet, seat) => ({
      ...builtIn(`${id}.cast.${seat}`, sheet),
      fear: FEARS[seat] ?? '',
    })),
    ideas: builtIn(`${id}.ideas`, ideas),
  };
}
