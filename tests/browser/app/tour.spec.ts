import { backupTexts, saveText } from '../../../src/storage/save-file';
import { importFile, openPlaythrough, openSample } from '../../support/browser';
import { AWKWARD_NAMES, DONT_DIE, pausedDay, played, SHELTER } from '../../support/games';
import { WEDDING } from '../../support/packs';
import { tour } from '../../support/tour';

const home = (page) => page.goto('./');
const importing = (text) => async (page) => {
  await importFile(page, text());
  await page.getByRole('dialog').waitFor();
};
const backup = () =>
  backupTexts({ saves: [{ game: DONT_DIE.id, entries: played(DONT_DIE).entries }], keepsakes: {} })[0];
const damaged = () => saveText({ game: SHELTER.id, entries: played(SHELTER).entries.toSpliced(9, 1) });

tour('Home', home, {
  'first visit': [(page) => page.getByText('install first').waitFor()],
  install: ['Install'],
  settings: ['Close', 'Settings'],
  pasting: ['Close', 'Paste a game'],
  rules: ['Close', 'Rules'],
  print: ['Close', 'Print'],
  'empty library': ['Close', 'Library'],
  soundboard: ['Home', /^Sound/],
  'no such game': [(page) => page.goto('./#/game/gone'), (page) => page.getByText('not on this device').waitFor()],
});

tour('Library', (page) => openPlaythrough(page, SHELTER.id, pausedDay({ players: AWKWARD_NAMES })), {
  home: [home, (page) => page.getByRole('button', { name: 'Resume' }).waitFor()],
  'damaged file': [importing(damaged)],
  backup: ['Close', importing(backup)],
  library: ['See the library'],
  'games for a report': ['Playtest report', 'Choose all'],
  report: [/^Report on/, (page) => page.getByRole('switch').waitFor()],
  'a game': ['Close', 'Close', 'More'],
  erasing: ['Delete', /^Deleted/, 'More', 'Erase for good'],
});

// The tour knows typed text by finding it in storage, with a capital or a space in it.
const wedding = (edition) => importing(() => JSON.stringify({ ...WEDDING, edition }).replace('she/her', 'She'));
const pastNotice = (words) => (page) =>
  page
    .getByText(words)
    .waitFor()
    .then(() => page.keyboard.press('Shift'));

tour('Packs', (page) => page.goto('./#/packs'), {
  offer: [wedding(1), 'Add this pack', pastNotice('is added'), wedding(2)],
  list: ['Replace it', pastNotice('Replaced')],
  'a pack': ['More'],
  link: ['Link or QR code'],
  editor: ['Close', 'Close', 'Edit', /^Opening/],
  'a card': [/^Event cards/, 'Add a card'],
});

tour('Any game', (page) => openSample(page, SHELTER.title), {
  menu: [/^Menu/],
  'lines and veils': ['Lines and veils'],
  slot: ['Close', /^Menu/, 'End of the slot'],
  renaming: ['Close', /^Menu/, 'Rename the game'],
  'more screens': ['Close', /^Menu/, 'More screens', (page) => page.getByRole('link').waitFor()],
  rules: ['Close', 'Rules for this screen'],
  glossary: ['Glossary'],
  note: ['Jot a note'],
  stop: ['Close', 'Close', 'Stop'],
  history: ['Close', /^History/],
  replay: [/Day 1 begins/],
  branching: ['Play on from here'],
});

const mark = (page) => page.locator('[data-lesson-mark]').tap();

tour('A lesson', (page) => page.goto(`./#/learn/${SHELTER.id}`), {
  'first step': [(page) => page.getByText('Step 1 of').waitFor()],
  'in a dialog': [...Array(5).fill('Do it for me'), (page) => page.getByText('Step 6 of').waitFor(), mark],
});

tour('The lab', (page) => page.goto('./#/lab'), {
  settings: ['100', (page) => page.getByRole('switch').tap(), 'Long Clock'],
  results: ['Run', (page) => page.getByText(/^The difference is real|^No clear difference/).waitFor()],
});

tour('The device check', home, {
  trials: ['Settings', 'Device check', 'Yes', (page) => page.getByRole('button', { name: 'Try it' }).nth(3).tap()],
});
