import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'tests/saves';

const FACTS = {
  'dont-die': ({ clock, tension, heroPool, characters, dangers, ending }) => ({
    meters: [clock, tension, heroPool.join(), ending ?? 'running'],
    dangers: dangers.map(({ name }) => name),
    characters: characters.map(({ name, fate, assets }) =>
      [
        name,
        fate?.cause ?? 'alive',
        ...assets.map((asset) => `${asset.name} d${asset.sides ?? 0}+${asset.charges}`),
      ].join(', '),
    ),
  }),
  'gimme-shelter': ({ day, phase, store, cards, characters }) => ({
    table: [day, phase, store.food, store.medicine, store.ammo, cards.disaster?.suit ?? '', cards.duration?.rank ?? ''],
    characters: characters.map(({ name, health, left, pocket }) =>
      [name, health, left ? `left on ${left.day}` : 'inside', pocket.food, pocket.medicine, pocket.ammo].join(', '),
    ),
  }),
};

/** What a table would notice if a save came back wrong. This may follow the state's shape; the frozen facts may not. */
export function factsOf(game, timeline) {
  return { entries: timeline.steps.length, mapSteps: timeline.standing('map').length, ...FACTS[game](timeline.state) };
}

/** Every frozen save of every format version, with the facts that it held when it was frozen. */
export const FROZEN_SAVES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.facts.json'))
  .flatMap((list) =>
    Object.entries(JSON.parse(readFileSync(`${FOLDER}/${list}`, 'utf8'))).map(([name, facts]) => {
      const path = `${FOLDER}/${list.split('.')[0]}/${name}`;
      return { path, facts, text: readFileSync(path, 'utf8') };
    }),
  );
