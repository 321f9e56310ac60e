import { chanceFrom } from '../../../engine';
import { builtInIdeas } from '../content/ideas';
import { castFamilies, familySizes, grouped, hasStory, type ReadyPerson, sameStory, sheetOf } from './casting';
import type { Opening } from './opening';
import { character } from './people';
import type { State } from './state';
import { storyOf, textsOf } from './stories';

function partOf({ alias = '', pronouns = '', traits }: State['characters'][number]): ReadyPerson {
  return { name: alias, pronouns, traits };
}

/**
 * The same options and parts for other people, of whom the first is the Prepper. The families that were played come
 * first, and then the rest of the cast.
 */
export function openingForNewTable(state: State, names: string[]): Opening {
  const { characters, options, premise, readyCast } = state;
  const [prepper = '', ...guests] = names;
  const played = state.families
    .map((family) => ({
      ...storyOf(family),
      members: characters.filter((person) => person.family === family.id).map(partOf),
    }))
    .filter(({ members }) => members.length > 0)
    .filter((family) => hasStory(family) || family.members.some(({ name, traits }) => name || traits.length));
  const unplayed = readyCast?.families.filter((family) => !played.some((other) => sameStory(family, other))) ?? [];
  const cast = { families: [...played, ...unplayed], traits: readyCast?.traits ?? [] };
  const host = partOf(character(state, state.prepper));

  const sizes = familySizes(cast.families, guests.length);
  const draws = chanceFrom(names.join())();
  // A game that was played without stories stays so.
  const ideas = cast.families.length ? builtInIdeas(draws) : [];
  const taken = [...host.traits, ...played.map(sheetOf).flatMap(textsOf)];
  const families = castFamilies(sizes, cast, { ideas, draws, taken });
  const homes = grouped(guests, sizes);
  const parts = [host, ...families.flatMap(({ members }) => members)].map((part, seat) => ({
    ...part,
    of: names[seat] ?? '',
  }));
  return {
    names,
    prepper,
    families: families.map((family, at) => ({ ...family, members: homes[at] ?? [] })),
    traits: parts.flatMap(({ of, traits }) => traits.map((text) => ({ of, text }))),
    personas: parts.map(({ of, name, pronouns }) => ({ of, alias: name, pronouns })),
    options,
    premise,
    readyCast,
  };
}
