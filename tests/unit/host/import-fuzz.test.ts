// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { clearStorage, useFreshStorage } from '../../support/fresh-storage';
import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { isRefusal } from '../../../src/engine/game';
import { saveText } from '../../../src/storage/save-file';
import { listGames } from '../../../src/storage/shelf';
import { importText } from '../../../src/host/importing';
import { OpenGame } from '../../../src/host/open-game';
import { GAMES, played } from '../../support/games';
import { english } from '../../support/english';

useFreshStorage();

const ROUNDS = 140;
const ODD_VALUES = [null, -1, 0, 1e99, 0.5, '', 'nobody', '__proto__', 'x'.repeat(3000), [], {}, [[]], true];

function placesIn(value, places = []) {
  if (!value || typeof value !== 'object') return places;
  for (const key of Object.keys(value)) {
    places.push([value, key]);
    placesIn(value[key], places);
  }
  return places;
}

function mutated(text, random) {
  const at = random.die(text.length) - 1;
  const save = JSON.parse(text);
  const places = placesIn(save);
  const [holder, key] = random.pick(places);
  const [other, otherKey] = random.pick(places);
  const mutations = [
    () => text.slice(0, at),
    () => text.slice(0, at) + random.pick([...'"{}[],:0\\']) + text.slice(at + 1),
    () => text.slice(0, at) + text.slice(at + random.die(400)),
    () => void (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
    () => void Object.assign(holder, { [key]: random.pick(ODD_VALUES) }),
    () => void Object.assign(holder, { [key]: structuredClone(other[otherKey]) }),
    // A sound log in which things happen out of turn.
    () => void Object.assign(random.pick(save.entries), { events: random.pick(save.entries).events }),
  ];
  return random.pick(mutations)() ?? JSON.stringify(save);
}

test.each(GAMES)('a mutated save of $title is refused with a reason, or opens', async (game) => {
  const { rules } = game.bot;
  const text = saveText({ game: game.id, entries: played(game, { steps: 40 }).entries });
  const outcomes = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    await clearStorage();
    const result = await importText(mutated(text, chanceFrom('fuzz')(round)), async (id) =>
      id === game.id ? { rules } : undefined,
    );
    outcomes.add(result.refused ?? 'opened');
    if (isRefusal(result)) {
      expect(english(result.reason)).toMatch(/^That .+\.$/s);
      expect(await listGames()).toEqual([]);
    } else {
      const opened = await OpenGame.open(result.id, async () => rules);
      expect(opened.problem?.kind).not.toBe('damaged');
      expect(rules.view(opened.timeline.state, 'room')).toBeDefined();
    }
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['opened', 'damaged', 'cut-off']));
});
