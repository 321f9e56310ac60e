import { gameOf } from '../support/dont-die';
import { DONT_DIE, pausedDay, played, SHELTER } from '../support/games';
import {
  changeDevice,
  downloadedBy,
  expect,
  exportGame,
  field,
  fill,
  goto,
  importFile,
  isPicked,
  openPlaythrough,
  passTime,
  press,
  reload,
  sitDown,
  tap,
  test,
  top,
  topDialog,
  wordsIn,
} from '../support/screens';

const NOTICE = 'What did you notice?';
const saved = async (name) => (await downloadedBy(() => tap(name))).text;

async function jot(text) {
  await tap('Jot a note');
  await fill(NOTICE, text);
  await tap('Keep the note');
}

test('a note outlasts a siren and a reload, and can be corrected and removed', async () => {
  await sitDown(SHELTER.id, pausedDay().play({ type: 'resume' }));
  await tap(/^History/, 'Jot a note');
  await fill(NOTICE, 'Too quiet');
  await passTime(8 * 60_000);
  expect(field(NOTICE).value).toBe('Too quiet');
  await reload();
  await jot('Second');
  await tap('Jot a note');
  expect(wordsIn(topDialog())).toMatch(/Second.*Day 1 Too quiet/);
  await press(top().getAllByRole('button', { name: 'Correct the note' })[1]);
  await fill('Correct the note', 'Too loud');
  await tap('Remove the note', 'Remove the note', 'Close', /^Menu/, 'Playtest report');
  expect(wordsIn(topDialog())).toContain('Too loud');
  expect(wordsIn(topDialog())).not.toMatch(/Too quiet|Second/);
});

test('a note that is too long is refused, and waits to be shortened', async () => {
  await openPlaythrough(DONT_DIE.id, gameOf());
  await jot('x'.repeat(2001));
  expect(wordsIn(topDialog())).toContain('The most is 2000');
  await tap('Close', 'Jot a note');
  expect(field(NOTICE).value).toHaveLength(2001);
});

test('the debrief asks about the options in play, and an answer can be changed later', async () => {
  await openPlaythrough(DONT_DIE.id, gameOf([{ type: 'stop-game' }], { options: ['charges-add-dice'] }));
  await tap('Debrief', 'Too kind');
  expect(wordsIn(topDialog())).toContain('A burnt Charge gave an extra die');
  expect(wordsIn(topDialog())).not.toMatch(/gave a reroll|two Obstacles|sides be secret/);
  await fill('How hard were the rolls?', '<script>alert(1)</script> says Ada');
  await reload();
  await tap('Debrief');
  expect(isPicked('Too kind')).toBe(true);
  await tap('Too harsh', 'Playtest report');
  const html = await saved('Save as a web page');
  expect(html).toMatch(/Too harsh.*&lt;script&gt;alert\(1\)&lt;\/script&gt; says Player 1/);
  expect(html).not.toMatch(/<script|Too kind|Ada/);
  await press(top().getByRole('switch'));
  expect(await saved('Save as Markdown')).toContain('says Ada');
});

test('the library reports on the games that are chosen', async () => {
  await openPlaythrough(DONT_DIE.id, gameOf());
  await openPlaythrough(SHELTER.id, played(SHELTER));
  await goto('#/library');
  await tap('Playtest report', 'Choose all', 'Report on 2 games');
  expect(await saved('Save as CSV')).toMatch(/Don't Die,Games,1,.*Gimme Shelter,Games,2,/s);
  await tap('Close', /^The flood/, 'Report on 1 game');
  expect(await saved('Save as CSV')).not.toContain("Don't Die");
});

test('notes that two devices made on one game come together on import', async () => {
  const game = gameOf();
  await openPlaythrough(DONT_DIE.id, game);
  await jot('From there');
  const file = await exportGame();
  changeDevice();
  await openPlaythrough(DONT_DIE.id, game);
  await jot('From here');
  await goto();
  await importFile(file);
  await goto('#/library');
  await tap('Playtest report', 'Choose all', 'Report on 1 game');
  expect(wordsIn(topDialog())).toMatch(/From there.*From here/);
});
