import { saveText } from '../../src/storage/save-file';
import { SHELTER } from '../support/games';
import {
  ADA,
  BO,
  bunker,
  CYRUS,
  DEE,
  deckOf,
  END_DAY,
  FEED_ALL,
  leave,
  REVEAL,
  TO_RATIONS,
} from '../support/gimme-shelter';
import {
  button,
  expect,
  goto,
  heading,
  historyText,
  importFile,
  installClock,
  passTime,
  press,
  reload,
  sitDown,
  tap,
  test,
  textOf,
  topDialog,
  withRole,
  wordsIn,
} from '../support/screens';

const MINUTE = 60_000;

test('a leaver queues a noise, which the room learns of only as it sounds', async () => {
  await sitDown(SHELTER.id, bunker({ leftOut: deckOf(), dayMinutes: 1 }).play(leave(ADA)));
  await tap('Show the cards', ...REVEAL, 'Noises for later', /^Wind/, /^Howl/, 'Cover it', 'Show without holding');
  await tap('Noises for later');
  expect(wordsIn(button(/^Day 2/))).toContain('Howl');
  await tap('Hand it back');
  await reload();
  await tap(...TO_RATIONS, /^Hand out/, 'Start day 2');
  expect(wordsIn() + (await historyText())).not.toMatch(/howl|noise/i);
  for (let second = 0; second < 40 && !wordsIn().includes('howls'); second += 3) await passTime(3000);
  expect(wordsIn()).toContain('Something howls, twice');
  expect(wordsIn(button(/^Undo/))).toContain('starting day 2');
});

test('the soundboard captions what it plays', async () => {
  await goto(`#/tool/${SHELTER.id}`);
  await tap(/^Knocking/);
  expect(wordsIn()).toContain('Knocking on the door');
});

test('everyone leaves in three taps', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap(/^Ada/, /^Leave/, 'Everyone leaves');
  expect(button('Turn Duration')).not.toBeNull();
});

test('the last guests to leave are offered no look before the finale', async () => {
  await sitDown(SHELTER.id, bunker().play(leave(ADA, BO, CYRUS, DEE)));
  expect([button('Show the cards'), heading('This is the end')].map(Boolean)).toEqual([false, true]);
});

test('undoing an extra minute that is partly spent pauses the day, and sounds no siren', async () => {
  await sitDown(SHELTER.id, bunker({ dayMinutes: 1 }));
  await tap('+1 min');
  await passTime(1.5 * MINUTE);
  await tap(/^Undo/);
  await passTime(MINUTE);
  expect([textOf('timer'), Boolean(button('Resume'))]).toEqual(['0:10', true]);
  await tap(/^Redo/);
  expect(textOf('timer')).toBe('1:10');
});

/** Opens a game on a device with these voices. The answer collects what they say. */
async function withVoices(game, voices) {
  const said = [];
  installClock(game.now);
  await goto('', (window) => {
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    window.speechSynthesis = {
      getVoices: () => voices,
      speak: (words) => (words.voice.lacking ? words.onerror({ error: 'voice-unavailable' }) : said.push(words.text)),
    };
  });
  await importFile(saveText({ game: SHELTER.id, entries: game.entries }));
  await tap(/^Menu/, 'Day and siren');
  await press(withRole('switch', /^Speak aloud/));
  return said;
}

const voice = (lang, more) => ({ lang, voiceURI: lang, localService: true, ...more });

test('the voice speaks the card, the day and the last minute, and nothing of a look or an undo', async () => {
  const game = bunker({ leftOut: deckOf('rats'), dayMinutes: 2 }).play(END_DAY, FEED_ALL);
  const said = await withVoices(game, [voice('en-GB', { lacking: true }), voice('en_us')]);
  await tap('Close', 'Draw the event card', /^Theo/, /^Private look/, ...REVEAL, 'Hand it back', 'Skip this card');
  await tap(/^Undo/, /^Redo/, 'Start day 2');
  await passTime(1.5 * MINUTE);
  expect(said).toEqual([
    'This is the voice of the bunker.',
    expect.stringMatching(/^Rats/),
    'Day 2 begins.',
    'One minute is left.',
  ]);
});

test('a voice of another language, or one that needs the network, is never used', async () => {
  const said = await withVoices(bunker(), [voice('de-DE'), voice('en-GB', { localService: false })]);
  expect(wordsIn(topDialog())).toContain('This device has no voice for this language');
  expect(said).toEqual([]);
});
