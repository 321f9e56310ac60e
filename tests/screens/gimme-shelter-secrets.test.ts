import { SHELTER } from '../support/games';
import { ADA, BLACK, bunker, DEE, END_DAY, give, leave, look, RED, REVEAL, THEO } from '../support/gimme-shelter';
import {
  body,
  button,
  expect,
  heading,
  historyText,
  installClock,
  isDisabled,
  openPlaythrough,
  sitDown,
  tap,
  test,
  textOf,
  withRole,
  wordsIn,
} from '../support/screens';

test('two games that differ only in their secrets put the same page before the room', async () => {
  const played = (secrets, ...moves) =>
    bunker(secrets).play({ type: 'pause' }, look(THEO, ...moves), leave(DEE), { type: 'shut-door', seen: true });
  const games = [
    played({ seed: 'one', ammo: 5, disaster: RED, duration: 'K' }, give('ammo', ADA)),
    played({ seed: 'two', ammo: 0, disaster: BLACK, duration: 'A' }),
  ];
  installClock(games[0].now);
  const pages = [];
  for (const game of games) {
    await openPlaythrough(SHELTER.id, game);
    const seen = [];
    for (const step of [[/^Ada/], [/^Shoot/], ['Close', /^History/]]) {
      await tap(...step);
      expect(isDisabled(button('Close'))).toBe(false);
      // Preact numbers its ids as it goes.
      seen.push(body().innerHTML.replaceAll(/P\d+-\d+/g, ''));
    }
    pages.push(seen);
  }
  expect(pages[0]).toEqual(pages[1]);
});

test('a refusal stays inside the look, and an empty gun tells only by its click', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap(/^Ada/, /^Private look/, ...REVEAL, 'Bo', 'Give 1 ammo');
  expect(textOf('alert')).toBe('Your pocket has no ammo.');
  await tap('Cover it');
  expect(withRole('alert')).toBeNull();
  await tap('Hand it back', /^Bo/, /^Shoot/, 'Ada');
  expect(wordsIn()).toContain('Ada aims at Bo. Click: the gun is empty.');
  expect(wordsIn(button(/^Bo/))).not.toContain('Unwell');
});

test('rewinding an exit in mid-look does not hide that someone looked', async () => {
  const SECRET = /Duration: 3 days|3 of spades/;
  await sitDown(SHELTER.id, bunker().play(leave(ADA)));
  await tap('Show the cards', ...REVEAL);
  expect(body().innerHTML).toMatch(SECRET);
  await tap('Stop', /^Rewind/, /^Go on/);
  expect(wordsIn()).toContain('Covered.');
  expect(body().innerHTML).not.toMatch(SECRET);
  await tap('Hand it back');
  expect(await historyText()).toContain('Ada takes a private look.');
});

test('under closed books the rations are decided in private', async () => {
  await sitDown(SHELTER.id, bunker({ closedBooks: true, food: 4 }).play(END_DAY));
  expect(textOf('list', 'The store')).not.toMatch(/\d/);
  await tap('Decide the rations', ...REVEAL);
  expect(heading('4 food. 5 mouths.')).not.toBeNull();
  await tap(/^Dee/, 'Hand out 4 rations');
  expect(wordsIn(button(/^Dee/))).toContain('Unwell');
  expect(textOf('list', 'The store')).not.toMatch(/\d/);
});

test('the game on paper has no secrets', async () => {
  await sitDown(SHELTER.id, bunker({ players: 20, ammo: 17 }));
  await tap(/^Menu/, /^Print/);
  const paper = wordsIn(body().querySelector('.print-root'));
  expect(paper).toContain('Theo controls the store');
  expect(paper).not.toMatch(/17|spades|hearts/);
});
