import { backupTexts } from '../../src/storage/save-file';
import { DONT_DIE, GAMES, pausedDay, played, SHELTER } from '../support/games';
import {
  body,
  button,
  changeDevice,
  downloadedBy,
  expect,
  exportGame,
  fill,
  goto,
  importFile,
  installClock,
  openPlaythrough,
  page,
  passTime,
  reload,
  tap,
  test,
  textOf,
  topDialog,
  within,
} from '../support/screens';

const MINUTE = 60_000;

function lines() {
  const list = page().queryByRole('list', { name: 'Games' });
  return list
    ? within(list)
        .queryAllByRole('listitem')
        .map((line) => line.textContent)
    : [];
}

async function stock(saves, keepsakes = {}) {
  await goto();
  await importFile(backupTexts({ saves: saves.map(([{ id }, { entries }]) => ({ game: id, entries })), keepsakes })[0]);
  await tap('See the library');
}

test('a game can be found, renamed, exported, deleted, restored and erased', async () => {
  await stock([
    [SHELTER, pausedDay()],
    [DONT_DIE, played(DONT_DIE)],
  ]);
  await tap(/^Running/);
  expect(lines()).toEqual([expect.stringMatching(/Gimme Shelter.*Day 1, paused · .*Resume/)]);
  await tap('More', 'Rename');
  await fill('Name of the game', ' ');
  await tap('Save the name');
  expect(textOf('alert')).toContain('empty');
  await fill('Name of the game', '<i>Slot</i> 2');
  await tap('Save the name');
  expect(page().queryByRole('dialog', { name: '<i>Slot</i> 2' })).toBe(topDialog());
  expect((await downloadedBy(() => tap('Export'))).name).toBe('go-bag-i-slot-i-2.json');
  await tap('Delete');
  expect(lines()).toEqual([]);

  await reload();
  await tap(/^Deleted/);
  expect(lines()).toEqual([expect.stringContaining('30 days left')]);
  await tap('Restore', /^All/);
  await fill(/Search|Find/, 'slot');
  expect(lines()).toEqual([expect.stringContaining('<i>Slot</i> 2')]);

  await tap('More', 'Delete', /^Deleted/, 'More', 'Erase for good', 'Erase it');
  expect(button(/^Deleted ?0$/)).not.toBeNull();
});

test('one backup file restores every game and the group’s own cards on another device', async () => {
  const cards = {
    [SHELTER.id]: [{ id: 'own-1', title: 'Moths', text: 'They get in.', change: { food: -1, medicine: 0, ammo: 0 } }],
  };
  await stock(
    GAMES.map((game) => [game, played(game)]),
    cards,
  );
  expect(body().textContent).toContain('The browser has not promised');
  const { text } = await downloadedBy(() => tap('Back up everything'));
  expect(JSON.parse(text).packs).toMatchObject([{ ownCards: true, content: { cards: cards[SHELTER.id] } }]);

  changeDevice();
  await goto();
  await importFile(text);
  expect(topDialog().textContent).toMatch(/2 games added.*1 card of the group’s own added/);
  await tap('See the library');
  const again = await downloadedBy(() => tap('Back up everything'));
  expect(JSON.parse(again.text)).toMatchObject(JSON.parse(text));
  await importFile(text);
  expect(topDialog().textContent).toMatch(/0 games added.*2 games were already here/);
});

test.each(GAMES)('"Play again" starts $title with the same people, three taps from home', async (game) => {
  const finished = played(game);
  await openPlaythrough(game.id, finished);
  await tap('Home', 'Library', 'Play again', /^The same table/);
  const { entries } = JSON.parse(await exportGame());
  expect(entries).toHaveLength(1);
  expect(entries[0].seed).not.toBe(finished.seed);
  const { rules } = game.bot;
  const begun = entries[0].events.reduce(rules.evolve, rules.initial);
  expect(rules.summarise(begun).players).toEqual(rules.summarise(finished.state).players);
});

test('the host gets a quiet warning 30 minutes before the slot ends, and again at 15', async () => {
  installClock(Date.UTC(2026, 5, 6, 14));
  await openPlaythrough(SHELTER.id, pausedDay());
  await tap(/^Menu/, 'End of the slot', 'In 1 h', /^End at/);
  expect(topDialog()).toBeUndefined();
  const warned = () =>
    page()
      .queryAllByRole('status')
      .some(({ textContent }) => textContent.includes('The slot ends at'));
  await passTime(28 * MINUTE);
  expect(warned()).toBe(false);
  await passTime(3 * MINUTE);
  await tap('Noted');
  await passTime(11 * MINUTE);
  expect(warned()).toBe(false);
  await passTime(3.2 * MINUTE);
  expect(warned()).toBe(true);
  await reload();
  await tap('Noted');
  expect(warned()).toBe(false);
});
