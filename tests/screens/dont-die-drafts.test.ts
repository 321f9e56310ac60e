/** A half-made choice belongs to the moment and the person that it was made for. */
import { ADA, gameOf, INTO_POINT, kill, meters, OTIS, obstacles, roll, settle, WITH_OPTION } from '../support/dont-die';
import {
  button,
  expect,
  exportGame,
  field,
  fill,
  heading,
  isDisabled,
  isPicked,
  openPlaythrough,
  page,
  press,
  pressKey,
  reload,
  tap,
  test,
  textOf,
  top,
  topDialog,
  topLayer,
} from '../support/screens';

const open = (...game) => openPlaythrough('dont-die', gameOf(...game));
const clockAt = (minutes) => page().queryByRole('img', { name: `Clock: ${minutes} minutes` });
const entries = async () => JSON.parse(await exportGame()).entries;
const lastEvents = async () => (await entries()).at(-1).events;
const RULINGS = [/^Menu/, 'Table rulings'];
const HALF_SET = ['Challenge', 'Vera', 'Looters'];

test('a ruling that was closed sends none of its picks later', async () => {
  await open();
  await tap(...RULINGS, /^Clock, Tension/, 'Less: Clock', 'Close');
  await tap(/^Clock, Tension/, 'More: Hero d8s', 'Make the ruling', 'Close');
  expect(await lastEvents()).toEqual([{ type: 'hero-pool-ruled', dice: [6, 6, 6, 6, 8] }]);
});

test('a name typed in a ruling outlasts Close, is shown as unsent, and reaches no other Danger', async () => {
  await open();
  await tap(...RULINGS, /^Looters/);
  await fill('Name', 'Pirates');
  await press(top().getByRole('switch', { name: /^Locked/ }));
  await tap('Close', /^The cold/);
  expect(field('Name').value).toBe('The cold');
  await tap('Close', /^Looters/);
  expect(topDialog().textContent).toContain('never sent');
  await tap('Make the ruling', 'Close');
  expect(await lastEvents()).toMatchObject([{ type: 'renamed', to: 'Pirates' }]);
});

test.each([[[]], [['Vera']]])('an Obstacle taken on and left is no part of another Challenge (%j)', async (picks) => {
  await open(WITH_OPTION);
  await tap('Way out');
  await press(top().getAllByRole('button', { name: /^Take it on/ })[0]);
  expect(textOf('region', 'Say it aloud')).toContain('needs to overcome');
  await tap(...picks, 'Back to the table', 'Challenge');
  expect(textOf('region', 'Say it aloud')).not.toContain('needs to overcome');
});

test('a Challenge that was set aside waits through the framing of a scene, and lapses at its end', async () => {
  await open();
  await tap(...HALF_SET, 'Back to the table', 'Frame a scene', 'Begin the scene', 'Go back to it');
  expect(isPicked('Looters')).toBe(true);
  await tap('Back to the table', 'End scene');
  expect(button('Go back to it')).toBeNull();
  await tap('Challenge');
  expect(isPicked('Looters')).toBe(false);
});

test.each([
  [['Discard the Challenge']],
  [['Back to the table', 'Discard it']],
  [['Stop', /^Skip this.*Drop the Challenge that is being set/]],
  [['Back to the table', 'Stop', /^Skip this.*Drop the Challenge that is being set/]],
])('a half-set Challenge is discarded with no entry in the log: %s', async (taps) => {
  await open();
  const before = await entries();
  await tap(...HALF_SET, ...taps, 'Challenge');
  expect([isPicked('Vera'), isPicked('Looters')]).toEqual([false, false]);
  expect(await entries()).toEqual(before);
});

test('Stop promises to drop nothing when there is nothing to drop', async () => {
  await open();
  const before = await entries();
  await tap('Stop', /^Skip this.*Nothing in the game changes/);
  expect(await entries()).toEqual(before);
});

test('the next Challenge starts blank, and Undo brings the last one back as it was set', async () => {
  await open();
  await tap(...HALF_SET, /Need/);
  await fill('What must be done?', 'Cross the yard');
  await tap('Done', 'Real dice', '6', 'Accept', /^Undo/, /^Undo/, 'Take it back');
  expect(textOf('region', 'Say it aloud')).toContain('Cross the yard');
  await tap(/^Redo/, /^Redo/, 'Challenge');
  expect(textOf('region', 'Say it aloud')).not.toContain('Cross the yard');
  await tap(/^Undo/, 'Accept');
  expect(button('Back to the table')).toBeNull();
});

test('Back after a purchase that empties the Clock keeps the Challenge, and the Tension Point waits', async () => {
  await open([meters({ clock: 3 })]);
  await tap(...HALF_SET, 'Buy an Asset');
  await fill('The new Knack', 'Rowing');
  await tap('Spend 3 minutes', 'Back to the table');
  await reload();
  expect(clockAt(0)).not.toBeNull();
  await tap('Go back to it');
  expect([isPicked('Looters'), isPicked(/Rowing/)]).toEqual([true, true]);
  await tap('Discard the Challenge');
  expect(button('Raise Tension to 2')).not.toBeNull();
});

test('a Need that is too long is flagged at its field, and holds up the roll', async () => {
  await open();
  await tap(...HALF_SET, /Need/);
  await fill('What must be done?', 'x'.repeat(161));
  expect(field('What must be done?').getAttribute('aria-invalid')).toBe('true');
  expect(isDisabled(button('Done'))).toBe(true);
  await tap('Close');
  expect(button('Roll').title).toBe('The Need has 161 characters. The most is 160.');
});

test('a Hero die that turns a Skate into a Blitz keeps the line, and the next slip has none', async () => {
  await open([roll([4])]);
  await fill('A line to keep', 'By inches');
  await tap('Another narrator', 'Di', 'Offer a Hero die', 'Roll it', '1');
  page().getByRole('heading', { name: 'Blitz' });
  expect([field('A line to keep').value, heading('Di tells it') !== null]).toEqual(['By inches', true]);
  await tap('Accept', ...HALF_SET, 'Real dice', '6');
  expect(field('A line to keep').value).toBe('');
});

test('a pin that was edited and closed stays where it is moved to', async () => {
  const pin = { id: 'a', kind: 'place', label: 'Pier', x: 900, y: 900 };
  // Pins are drawn only on a sheet that has a size.
  await openPlaythrough('dont-die', gameOf([{ type: 'place-pin', pin }]));
  topLayer().ownerDocument.defaultView.ResizeObserver = class {
    constructor(report) {
      this.observe = () => report([{ contentRect: { width: 900, height: 600 } }]);
    }
    disconnect() {}
  };
  await tap('Map', 'Pier', 'Change pin');
  await fill('Label', 'Jetty');
  await tap('Close');
  button('Pier').focus();
  await pressKey('ArrowRight');
  await tap('Change pin', 'Pin it', 'Close');
  expect(await lastEvents()).toEqual([{ type: 'pin-placed', pin: { ...pin, label: 'Jetty', x: 1060 } }]);
});

test('one character’s purchase is not offered to another', async () => {
  await open();
  await tap('Vera’s sheet', 'Buy an Asset');
  await fill('The new Knack', 'Rowing');
  await tap('Close', 'Close', 'Otis’s sheet', 'Buy an Asset');
  expect(field('The new Knack').value).toBe('');
  await tap('Close', 'Close', 'Vera’s sheet', 'Buy an Asset');
  expect(field('The new Knack').value).toBe('Rowing');
});

test('a slip counts as read only once its player has the tablet', async () => {
  await open([], { players: 2, options: ['secret-factions'] });
  await tap('Hand over the slip', 'Close');
  page().getByText(/Ada.* has a secret slip to read/);
  await tap('Hand over the slip', 'I have the tablet', 'Hand it back');
  page().getByText(/Bo.* has a secret slip to read/);
});

test('a player who leaves is warned of losing the game, and can be brought back in one tap', async () => {
  const won = [roll([6, 6], { kind: 'final', option: 'o1', own: ['c1.1'] }), settle()];
  await open([WITH_OPTION, obstacles('cleared', 'cleared'), kill(OTIS), kill('c4'), won]);
  await tap(...RULINGS, 'Cy', 'Leaves the table');
  expect(topDialog().textContent).toContain('the win becomes a loss');
  await tap('Close', 'Close', 'Bo', 'Leaves the table', 'Take them out', 'Bring Bo back');
  expect(button('Bo')).not.toBeNull();
});

test('adding the name of a player who left asks for no new character', async () => {
  await open([{ type: 'leave', player: ADA }]);
  await tap(...RULINGS, 'Add a player');
  await fill('Player’s name', 'ada');
  expect(button('Fill the blanks')).toBeNull();
  await tap('Add the player', 'Close');
  expect(await lastEvents()).toEqual([{ type: 'player-returned', player: ADA }]);
});

test('a second Tension Point can be ruled in during the first', async () => {
  await open(INTO_POINT);
  await tap(...RULINGS, /^Clock, Tension/);
  await press(top().getByRole('switch', { name: 'Another Tension Point is waiting' }));
  await tap('Make the ruling', 'Close');
  expect(await lastEvents()).toEqual([{ type: 'clock-ruled', to: 12, pointDue: true }]);
});
