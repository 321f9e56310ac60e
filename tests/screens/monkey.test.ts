import { GAMES } from '../support/games';
import { monkeyGame, releaseMonkey, SEED } from '../support/monkey';
import {
  body,
  button,
  evaluate,
  expect,
  exportGame,
  openPlaythrough,
  pressKey,
  reload,
  settle,
  test,
  topDialog,
} from '../support/screens';

const STEPS_PER_GAME = Number(process.env.STEPS ?? 240);
const STEPS_PER_LOAD = 60;

test.each(GAMES)(
  'a seeded monkey taps through $title, with reloads, and meets no error or dead end',
  { timeout: 300_000 },
  async (game) => {
    let taken = 0;
    let entries = 0;
    for (let round = 0; taken < STEPS_PER_GAME; round++) {
      await openPlaythrough(game.id, monkeyGame(game, round));
      for (let load = 0, ended = false; load < 4 && !ended && taken < STEPS_PER_GAME; load++) {
        evaluate(releaseMonkey);
        const monkey = Object.assign(
          evaluate(() => window.monkey),
          { settle },
        );
        monkey.seed(SEED * 10_000 + taken);
        const steps = await monkey.run(STEPS_PER_LOAD);
        taken += steps;
        ended = steps < STEPS_PER_LOAD;
        await reload();
        expect(button(/^History/, body())).not.toBeNull();
        expect(body().textContent).not.toContain('Read-only');
      }
      while (topDialog()) await pressKey('Escape');
      entries += JSON.parse(await exportGame()).entries.length;
    }
    // A monkey that only opened and closed dialogs would prove nothing.
    expect(entries).toBeGreaterThan(STEPS_PER_GAME / 20);
  },
);
