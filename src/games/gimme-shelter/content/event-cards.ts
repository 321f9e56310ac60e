import type { Supplies } from '../rules/fields';

export type CardKind =
  'sweet' | 'round' | 'rats' | 'leak' | 'fever' | 'pack' | 'affair' | 'bug' | 'accident' | 'quiet' | 'own';

export interface EventCard {
  id: string;
  kind: CardKind;
  title: string;
  /** To read aloud. */
  text: string;
  /** What it does, where its change to the store does not say it all. */
  rule?: string;
  change: Supplies;
}

function card(kind: CardKind, title: string, text: string, more: Partial<Supplies> & { rule?: string }): EventCard {
  const { rule, ...change } = more;
  return { id: kind, kind, title, text, rule, change: { food: 0, medicine: 0, ammo: 0, ...change } };
}

const QUIET_DAYS = [
  [
    'The hum of the fan',
    'The air filter turns, the bulb holds, and nobody knocks. It leaves far too much time to think.',
  ],
  [
    'Nothing on the radio',
    'Someone turns the dial from end to end, twice, and finds only static. What does that prove?',
  ],
  [
    'Another chalk mark',
    'One more stroke goes on the wall. Somebody counts them again, in case the answer has changed.',
  ],
] as const;

export const EVENT_CARDS: readonly EventCard[] = [
  card(
    'sweet',
    'Something sweet',
    'A slab of chocolate turns up in the lining of an old coat. Everybody heard the wrapper.',
    { food: 1 },
  ),
  card(
    'round',
    'A stray round',
    'Something rolls out from under a bunk and rings on the concrete. It is brass, and it is live.',
    { ammo: 1 },
  ),
  card('rats', 'Rats', 'There is scratching behind the shelves, and the sacks have holes in them. You are not alone.', {
    food: -2,
    rule: '−2 food, or −1 if someone spends 1 ammo',
  }),
  card('leak', 'A leak', 'A pipe has been weeping all night, right above the bottom shelf. Who stacked things there?', {
    food: -1,
    medicine: -1,
    ammo: -1,
  }),
  card(
    'fever',
    'Cabin fever',
    'The chewing. The humming. The way that one of you breathes. It has all become too much.',
    {
      rule: 'Each of you picks someone you can no longer stand, and lets it show',
    },
  ),
  card(
    'pack',
    'The swollen tin',
    'Two army meals were hiding behind the water drums. The date has rubbed off, and the lids bulge.',
    { food: 2, rule: '+2 food, marked: each ration feeds its eater, and harms them' },
  ),
  card(
    'affair',
    'Behind the shelves',
    'The light comes on, and two of you spring apart. It is just what it looks like.',
    {
      rule: 'Two characters are caught together. Either may decline the part',
    },
  ),
  card('bug', 'Stomach bug', 'It starts with one of you at midnight. By morning there is a queue for the bucket.', {
    rule: 'Half of you need 2 food at the next rationing',
  }),
  card('accident', 'The tin opener', 'A slip, a shout, and a tea towel that is turning red much too quickly.', {
    rule: 'One character is harmed',
  }),
  ...QUIET_DAYS.map(([title, text], at) => ({
    ...card('quiet', title, text, { rule: 'A quiet day: nothing happens' }),
    id: `quiet-${at + 1}`,
  })),
];
