import { newGame } from '../../support/browser';
import { bunker, crowd, DRAW, deckOf, END_DAY, FEED_ALL, LONG_NAMES } from '../../support/gimme-shelter';
import { begin } from '../../support/gimme-shelter-bot';
import { REVEAL, sitDown, TO_RATIONS } from '../../support/gimme-shelter-screens';
import { tour, typing } from '../../support/tour';

const at = (game) => (page) => sitDown(page, game());
const PAUSE = { type: 'pause' };

tour('Gimme Shelter setup', (page) => newGame(page, 'Gimme Shelter'), {
  'names later': ['Prepare now, names later'],
  'checking the names': ['Close', typing('Name', `Players: ${LONG_NAMES.join()}`), 'Add'],
  names: [/^Add 20/],
  'editing a name': [/^Edit Theo/],
  'content notes': ['Close', 'Content notes'],
  clearing: ['Close', 'Clear all'],
  Prepper: ['Close', 'Next: Prepper', /^Theo/],
  families: ['Next: Families', 'Deal stories and traits'],
  questions: ['Ask the room'],
  story: ['Close', /: Ada and Bo$/, 'Give me an idea'],
  casts: ['Done', 'Use a ready cast'],
  'own card': ['Close', 'Next: Options', 'Write a card of your own'],
  options: [typing('Title', 'A crate'), 'More: Food', 'Keep the card', /^Rats/],
  tokens: ['Into the bunker'],
  briefing: ['To the briefing'],
  'room and props': ['Room and props'],
  introductions: ['Close', 'Read on', 'Introductions', 'Family I'],
  'handing over': ['Prepper’s briefing'],
  covered: ['I have the tablet'],
  'Prepper’s secret': ['Show without holding'],
});

tour(
  'Gimme Shelter day',
  at(() => crowd({ seed: 'tour' }).play(PAUSE, { type: 'open-poll', motion: { kind: 'other', question: '' } })),
  {
    day: [],
    cast: ['Cast'],
    story: [/Ada/],
    'vote on phones': ['Close', 'Close', 'Vote'],
    vote: ['Close', 'Vote', /^Exile/],
    seizing: ['Close', 'Seize'],
    person: ['Close', /^Ada/],
    'handing over': [/^Hand over/, ...REVEAL],
    restraining: ['Hand it back', /^Ada/, /^Restrain/],
    leaving: ['Close', /^Ada/, /^Leave/],
    shooting: ['Close', /^Dee/, /^Shoot/],
    gunshot: [/^Bo/],
    door: [/^Force someone out/, /^Elif/],
    'beyond the door': ['Show the cards', ...REVEAL],
    noises: ['Noises for later', /^Megaphone/],
    pill: ['Hand it back', 'Seize', /^Hugo/, 'Poison pill'],
    'pill drawn': ['Draw the card'],
    destroying: ['Choose what goes', ...REVEAL],
  },
);

tour(
  'Gimme Shelter rulings',
  at(() => crowd().play(PAUSE)),
  {
    'day and siren': [/^Menu/, 'Day and siren'],
    landing: ['Close', /^Menu/, 'End of the slot', /^End at/, /^Menu/, /^Slot ends/, 'Land the ending', /^Skip days/],
    soundboard: ['Close', /^Menu/, 'Soundboard'],
    rulings: ['Close', /^Menu/, 'Table rulings'],
    store: ['The store'],
    control: ['Close', /^Control/],
    day: ['Close', /^The day/],
    'new player': ['Close', 'New player'],
    person: ['Close', /^Theo/, 'Dead', 'Outside', typing('Another trait', 'Hums'), 'Add the trait'],
    removal: ['Leaves the table'],
  },
);

tour(
  'Gimme Shelter night',
  at(() => crowd({ leftOut: deckOf('affair') })),
  {
    // Before any tap the siren cannot be heard, so it stays on the screen for as long as the checks take.
    siren: [(page) => page.clock.fastForward(420_000), (page) => page.getByText('Day 1 is over').waitFor()],
    rations: ['To the rations', /^Ada/, /^Rosa/, /^Dee/],
    medicine: ['Medicine'],
    objecting: ['Close', /^Protest/],
    dying: ['Close', /^Hand out/],
    'after the rations': ['Ada dies', /^Spare/],
    'event card': ['Draw the event card'],
    'last night’s card': ['Start day 2', 'Pause'],
    'ending by agreement': [/^Menu/, 'End by agreement'],
    'last cards': ['End the game', 'Turn Duration'],
    fates: ['Turn Disaster', 'Who lived?'],
    debrief: ['Talk it over'],
    chronicle: ['Close', 'Chronicle'],
    'playing again': ['Close', 'Play again'],
    'a new table': [/^Same game/, typing('Name', LONG_NAMES.join()), 'Add'],
  },
);

tour(
  'Gimme Shelter with little food',
  at(() => crowd({ food: 5 }).play(END_DAY)),
  { rations: [] },
);

tour(
  'Gimme Shelter for three',
  at(() => bunker({ players: LONG_NAMES.slice(0, 3) }).play(PAUSE)),
  { day: [], rations: TO_RATIONS },
);

tour(
  'Gimme Shelter with real tokens',
  at(() => bunker({ players: LONG_NAMES, tokens: true, leftOut: deckOf('pack') }).play(END_DAY, FEED_ALL, DRAW)),
  {
    'moving tokens': [],
    'marked rations': ['Add 2 food', 'Start day 2', ...TO_RATIONS],
    shooting: ['Shoot', /^Theo/],
    pill: [/^Ada/, 'Take the store', 'Protest…', /^Poison pill/, 'Draw the card'],
  },
);

tour(
  'Gimme Shelter with real cards',
  at(() => begin({ seed: 'real', players: LONG_NAMES, realCards: true })),
  { deal: ['7', 'K', '3'] },
);

tour(
  'Gimme Shelter with closed books',
  at(() => crowd({ closedBooks: true, realCards: true }).play(END_DAY)),
  {
    rations: [],
    'private rations': ['Decide the rations', ...REVEAL],
    'entering an event card': [/^Hand out/, 'Enter the event card'],
    'entering a last card': ['Close', /^Menu/, 'End by agreement', 'End the game', 'Turn Duration'],
  },
);
