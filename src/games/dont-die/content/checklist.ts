export const CHECKLIST: { title: string; items: string[] }[] = [
  {
    title: 'Set up',
    items: [
      'Tension 1. Clock 12. A Hero d6 for each player.',
      'Agree on a genre, a place and a time.',
      'Name a Core Danger each. Pick the central one, and a goal about it.',
      'Each: an Archetype, a d10 Quality or Knack, a d8 Goal.',
      'An intro each: one Core Danger and a new Situational one.',
    ],
  },
  {
    title: 'A Challenge',
    items: [
      'Pick another’s character, a Need and the Dangers: at least Tension of them Core, and no more in all than there are Core Dangers.',
      'Refuse: Tension devolutions and 1 minute.',
      'Or roll a d6, one Asset of each kind, and one from each helper. With the Archetype, top faces add a die.',
      'Each 4 or more beats a Danger. Burn Charges to reroll.',
    ],
  },
  {
    title: 'The outcome',
    items: [
      'Blitz, all beaten: a Charge, a Boon for each spare score, and the Clock may move by Dangers less Tension.',
      'Skate, some: a minute for each unbeaten Danger and helper, Tension devolutions, a Failure mark.',
      'Death, none: a minute for each Danger and helper. The Need is lost.',
      'Pick a narrator. A triple adds a Hero die.',
    ],
  },
  {
    title: 'Boons and Hero dice',
    items: [
      'A Boon: a Charge, a fact, a minute either way, a Core Danger locked, or a Situational one removed.',
      'A Hero die is offered, never asked for. Its face is that many scores.',
      'Unrolled, it makes a Death a Heroic Sacrifice: the Need is met, with one Boon.',
    ],
  },
  {
    title: 'New Assets',
    items: [
      'A Quality, Knack or Goal: 3 minutes for a d6, 7 for a d8.',
      'A Tool: a free d6, from another player.',
      'A third Charge: a step up, or a related d6.',
      'A Failure’s step to d8 or d10 devolves another Asset from the pool.',
    ],
  },
  {
    title: 'At 0: a Tension Point',
    items: [
      'Tension rises. Above the number of players: doom.',
      'Reset the Clock. Add a Core Danger.',
      'Play a Zero Challenge. If its Need is met, the most Failure marks tells of a Survival Option, and the others each add an Obstacle.',
    ],
  },
  {
    title: 'The way out',
    items: [
      'Clear half of an Option’s Obstacles, as Needs.',
      'Meet the Need of a final Challenge.',
      'One dies for each uncleared Obstacle. One survivor wins it for all.',
    ],
  },
  {
    title: 'Hardcore',
    items: [
      'A Fear makes everything 1 harder. Minutes buy nothing.',
      'At a Tension Point, a starting Danger gets 1 harder.',
      'Then the most Failure marks must Blitz Tension Core Dangers, or die.',
    ],
  },
];
