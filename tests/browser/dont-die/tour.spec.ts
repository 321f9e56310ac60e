import { newGame, openSample } from '../../support/browser';
import {
  CROWD,
  crowdedGame,
  gameOf,
  HANDS,
  INTO_POINT,
  kill,
  meters,
  namesOnly,
  OTIS,
  obstacles,
  roll,
  ruleAsset,
  SON,
  settle,
  WITH_OPTION,
} from '../../support/dont-die';
import { open, TITLE } from '../../support/dont-die-browser';
import { tour, typing } from '../../support/tour';

const at = (game) => (page) => open(page, game());
const dice = (...faces) => ['Real dice', ...faces.map(String)];

tour('Don’t Die setup', (page) => newGame(page, TITLE), {
  'no players': [],
  players: [typing('Name', CROWD.join()), 'Add'],
  mode: [/^Next:/],
  setting: [/^Next:/],
  'a ready scenario': [/^The flood/],
  dangers: [/^Our own disaster/, /^Next:/, 'Fill the blanks'],
  characters: [/^Next:/, 'Fill the blanks'],
  briefing: ['Start the game', 'Next page'],
  intros: ['Skip the briefing'],
});

tour(
  'Don’t Die opening',
  at(() => gameOf([], { story: true })),
  { opening: [] },
);

tour(
  'Don’t Die late disaster',
  at(() => namesOnly({ players: CROWD }).play({ type: 'name-danger', player: 'p1', name: 'Eels' })),
  { naming: [] },
);

tour('Don’t Die table', at(crowdedGame), {
  table: [],
  term: [(page) => page.getByRole('link', { name: 'Hero Pool' }).tap()],
  scene: ['Close', /^(Scene|Frame a scene)$/],
  sheet: ['Close', /^Maximiliana.*sheet$/],
  'buying an Asset': ['Buy an Asset'],
  'giving a Tool': ['Close', 'Give a Tool'],
  'passing a Tool': ['Close', 'Pass a Tool'],
  'correcting a sheet': ['Close', 'Correct'],
  'correcting an Asset': [/^d10/],
  'adding an Asset': ['Close', 'Add an Asset'],
  renaming: ['Close', /^Rename/],
  sheets: ['Close', 'Close', 'Close', /^Menu/, 'Sheets'],
  'ending with eight': ['Close', /^Menu/, 'End by agreement', 'End the game'],
  chronicle: ['Chronicle'],
});

tour('Don’t Die rulings', (page) => openSample(page, TITLE), {
  sample: [],
  'Survival Options': [/^The quarry conveyor/],
  map: ['Close', 'Map'],
  pin: ['Add a pin'],
  rulings: ['Close', 'Close', /^Menu/, 'Table rulings'],
  numbers: [/^Clock, Tension/],
  setting: ['Close', /^Setting and goal/],
  options: ['Close', /^Options/],
  Danger: ['Close', /^Black water/],
  Option: ['Close', /^The quarry conveyor/],
  Obstacle: ['Close', /Obstacle, open$/],
  'new Obstacle': ['Close', 'Add an Obstacle'],
  'new player': ['Close', 'Add a player'],
  player: ['Close', 'Ada'],
});

tour(
  'Don’t Die Challenge',
  at(() => crowdedGame().play(meters({ clock: 1, heroPool: [6, 8] }))),
  {
    empty: ['Challenge'],
    set: ['Vera', 'Black water', 'Looters', 'A sheer drop', /Steady hands/],
    Need: [/Need/],
    Challenger: ['Close', /^Challenger/],
    'new Danger': ['Close', 'New Danger'],
    interfering: ['Close', 'Interfere'],
    helpers: ['Close', 'Add a helper'],
    refusing: ['Close', 'Refuse'],
    'real dice': ['Close', 'Real dice'],
    Skate: ['2', '9'],
    'Hero die': ['Offer a Hero die'],
    'Tension Point': ['Close', /^Find my son/, 'Accept'],
    'new Core Danger': ['Raise Tension to 2', 'A sheer drop'],
    'Zero Challenge': ['Make it Core'],
    Blitz: ['Set the Zero Challenge', 'Otis', 'Black water', 'Looters', /Knows the river/, ...dice(4, 4)],
    'way out': ['Accept'],
  },
);

tour(
  'Don’t Die loose ends',
  at(() => crowdedGame().play({ type: 'leave', player: 'p2' }, meters({ clock: 3 }))),
  {
    waiting: ['Challenge', 'Vera', 'Looters', 'Back to the table'],
    leaver: [/^Menu/, 'Sheets'],
    'Tension Point waiting': [
      'Close',
      'Go back to it',
      'Buy an Asset',
      'Give me an idea',
      /^Spend/,
      'Back to the table',
    ],
    rulings: ['Discard it', 'Raise Tension to 2', /^Menu/, 'Table rulings'],
    'second Tension Point': [/^Clock, Tension/],
    leaving: ['Close', 'Hal', 'Leaves the table'],
  },
);

tour(
  'Don’t Die Hardcore',
  at(() =>
    crowdedGame({ mode: 'hardcore', options: ['last-ditch'] }).play(
      ruleAsset('c2.1', { charges: 2 }),
      meters({ clock: 0 }),
    ),
  ),
  {
    tally: ['Raise Tension to 2', 'A sheer drop', 'Make it Core', /^Looters/],
    'Code Red': ['Add the tally'],
    'Code Red set': ['Face the Code Red', /^Looters/, /^The cold/, /^d10/],
    Death: dice(1, 1),
    'last ditch': ['Last ditch'],
    'Zero set': ['Close', 'Accept', 'Set the Zero Challenge', 'Otis', /^Black water/, /^The cold/, /^d10/],
    'burning a Charge': [...dice(6, 1), 'Burn a Charge'],
  },
);

tour(
  'Don’t Die endgame',
  at(() => gameOf([WITH_OPTION, obstacles('cleared', 'cleared'), kill('c5')], { players: 5 })),
  {
    table: [],
    casualties: [/^Fallen/],
    'open Goals': ['Close', 'Way out'],
    'final Challenge': ['Final Challenge', 'Otis', 'Black water', 'The cold', /Knows the river/],
    price: [...dice(5, 6), 'Accept'],
    won: [/^Draw/],
  },
);

tour(
  'Don’t Die growth',
  at(() => gameOf([ruleAsset(SON, { charges: 2 }), roll([4, 4], { own: [SON] }), settle()])),
  {
    'third Charge': [],
    'a new Asset': [/Find something new/],
  },
);

tour(
  'Don’t Die tie',
  at(() => gameOf([INTO_POINT, roll([4, 4], { kind: 'zero', own: [SON] }), settle()], { players: 8 })),
  { 'roll-off': [], 'rolled off': ['Roll off'] },
);

tour(
  'Don’t Die Boons',
  at(() => gameOf([roll([4, 4, 4, 4], { own: [HANDS, SON], lent: ['c2.2'] })], { players: 8 })),
  { offered: [], spent: [/^A new fact/], narrator: ['Another narrator'] },
);

tour(
  'Don’t Die for two',
  at(() => gameOf([kill(OTIS)], { players: 2, options: ['secret-factions', 'fresh-blood'] })),
  {
    table: [],
    slip: ['Hand over the slip', 'I have the tablet', 'Show without holding'],
    'new character': ['Hand it back', /^A new character/],
    ending: ['Close', /^Menu/, 'End by agreement', 'End the game'],
    debrief: ['Debrief', 'Too harsh'],
  },
);

tour(
  'Don’t Die Goals',
  at(() =>
    gameOf([], { players: 2, options: ['open-factions', 'faction-goals', 'goal-obstacles'] }).play({
      type: 'write-goal',
      who: OTIS,
      goal: 'Make amends',
    }),
  ),
  {
    'first Goal': ['Write the Goal', 'Give me an idea'],
    Obstacles: ['Write it down', 'Add the Obstacles', 'Fill the blanks'],
    sheet: ['Write them down', 'Add the Obstacles', 'Write them down', 'Vera’s sheet'],
  },
);
