import { DONT_DIE, SHELTER } from '../support/games';
import {
  body,
  expect,
  exportGame,
  goto,
  openSample,
  reload,
  tap,
  tapIn,
  test,
  withRole,
  wordsIn,
} from '../support/screens';

const html = () => body().ownerDocument.documentElement;

test('the language changes in mid-game, rewords the history, and outlasts a reload', async () => {
  await openSample(SHELTER.title);
  await tap('Menu');
  await tap('Settings');
  await tap('Ĺóñĝ');
  await tap('Çĺóšéóšé');
  await tap(/^Ĥíšţóŕý/);
  expect(wordsIn()).toContain('Ďáýáý 1 ƀéĝíñšíñš');
  await reload();
  expect([html().lang, html().dir, wordsIn().includes('Ďáýáý 3')]).toEqual(['en-XA', 'ltr', true]);
  await goto();
  expect(wordsIn()).toContain('Ďáýáý 3');
});

test('a language that this release lacks gives way to English', async () => {
  await goto('', (window) => Object.defineProperty(window.navigator, 'languages', { value: ['tlh', 'en-US'] }));
  expect([html().lang, wordsIn().includes('New game')]).toEqual(['en', true]);
});

test.each([
  [['C'], 'a4'],
  [['de@euro', 'en-US'], 'letter'],
])('a browser that asks for %j, as one on Linux may, prints on %s', async (wishes, paper) => {
  await goto('', (window) => Object.defineProperty(window.navigator, 'languages', { value: wishes }));
  await tapIn(withRole('region', SHELTER.title), 'Print');
  expect(body().querySelector('[data-paper]').dataset.paper).toBe(paper);
});

test.each([DONT_DIE, SHELTER])(
  'the sample of $title is stored as ids and names, with no sentence of ours',
  async (game) => {
    await openSample(game.title);
    const texts = JSON.stringify(JSON.parse(await exportGame()).entries).match(/"[^"]*"/g);
    expect(texts.filter((text) => / \p{Ll}/u.test(text))).toEqual([]);
    expect(texts.some((text) => text.startsWith('"§'))).toBe(true);
  },
);

test('two authors are joined in the screen’s language', async () => {
  await goto('', (window) => Object.defineProperty(window.navigator, 'languages', { value: ['es'] }));
  expect(wordsIn()).toContain('Rebecca Wigandt y Jeff Dieterle');
});
