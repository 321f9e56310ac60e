import { chanceFrom } from '../../src/engine/chance';
import { DONT_DIE, pausedDay, SHELTER } from '../support/games';

/** Eight players, each with eight more Assets. */
export function fullSheets() {
  const game = DONT_DIE.bot.begin({ seed: 'full', players: 8 });
  for (const { id: who } of game.state.characters) {
    for (const [at, kind] of ['quality', 'knack', 'tool', 'goal', 'quality', 'knack', 'tool', 'tool'].entries()) {
      game.play({ type: 'rule-new-asset', who, kind, name: `Useful thing ${at}` });
    }
  }
  return game;
}

// No real game is this long, so each is drawn out with moves that change the table and bring no end nearer.
const FILLERS = {
  [DONT_DIE.id]: {
    begin: () => DONT_DIE.bot.begin({ seed: 'long', players: 8 }),
    moves: ({ characters }, random) => [
      { type: 'frame-scene', framing: { where: 'The roof' } },
      { type: 'rule-meters', clock: 1 + random.die(11) },
      { type: 'rule-asset', asset: random.pick(characters).assets[1].id, die: random.pick([6, 8]) },
      { type: 'mark-goal', asset: random.pick(characters).assets[1].id, achieved: random.die(2) === 1 },
    ],
  },
  [SHELTER.id]: {
    begin: () => pausedDay({ players: 20 }),
    moves: ({ characters }, random) => [
      { type: 'look', who: random.pick(characters).id },
      { type: 'seize', who: random.pick(characters).id },
      { type: 'rule-supplies', holder: 'store', change: { food: random.pick([-1, 1]), medicine: 0, ammo: 0 } },
    ],
  },
};

export function longGame({ id }, entries) {
  const game = FILLERS[id].begin();
  const random = chanceFrom('long')(id);
  while (game.timeline.steps.length < entries) game.attempt(random.pick(FILLERS[id].moves(game.state, random)));
  return game;
}
