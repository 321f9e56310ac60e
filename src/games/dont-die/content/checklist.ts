import { type Message, msg } from '../../../engine';

export const CHECKLIST: { title: Message; items: Message[] }[] = [
  {
    title: msg(/* A heading: the steps before play. */ 'Set up'),
    items: [
      msg('Tension 1. Clock 12. A Hero d6 for each player.'),
      msg('Agree on a genre, a place and a time.'),
      msg('Name a Core Danger each. Pick the central one, and a goal about it.'),
      msg('Each: an Archetype, a d10 Quality or Knack, a d8 Goal.'),
      msg('An intro each: one Core Danger and a new Situational one.'),
    ],
  },
  {
    title: msg('A Challenge'),
    items: [
      msg(
        'Pick another’s character, a Need and the Dangers: at least Tension of them Core, and no more in all than there are Core Dangers.',
      ),
      msg('Refuse: Tension devolutions and 1 minute.'),
      msg('Or roll a d6, one Asset of each kind, and one from each helper. With the Archetype, top faces add a die.'),
      msg('Each 4 or more beats a Danger. Burn Charges to reroll.'),
    ],
  },
  {
    title: msg('The outcome'),
    items: [
      msg('Blitz, all beaten: a Charge, a Boon for each spare score, and the Clock may move by Dangers less Tension.'),
      msg('Skate, some: a minute for each unbeaten Danger and helper, Tension devolutions, a Failure mark.'),
      msg('Death, none: a minute for each Danger and helper. The Need is lost.'),
      msg('Pick a narrator. A triple adds a Hero die.'),
    ],
  },
  {
    title: msg('Boons and Hero dice'),
    items: [
      msg('A Boon: a Charge, a fact, a minute either way, a Core Danger locked, or a Situational one removed.'),
      msg('A Hero die is offered, never asked for. Its face is that many scores.'),
      msg('Unrolled, it makes a Death a Heroic Sacrifice: the Need is met, with one Boon.'),
    ],
  },
  {
    title: msg('New Assets'),
    items: [
      msg('A Quality, Knack or Goal: 3 minutes for a d6, 7 for a d8.'),
      msg('A Tool: a free d6, from another player.'),
      msg('A third Charge: a step up, or a related d6.'),
      msg('A Failure’s step to d8 or d10 devolves another Asset from the pool.'),
    ],
  },
  {
    title: msg('At 0: a Tension Point'),
    items: [
      msg('Tension rises. Above the number of players: doom.'),
      msg('Reset the Clock. Add a Core Danger.'),
      msg(
        'Play a Zero Challenge. If its Need is met, the most Failure marks tells of a Survival Option, and the others each add an Obstacle.',
      ),
    ],
  },
  {
    title: msg('The way out'),
    items: [
      msg('Clear half of an Option’s Obstacles, as Needs.'),
      msg('Meet the Need of a final Challenge.'),
      msg('One dies for each uncleared Obstacle. One survivor wins it for all.'),
    ],
  },
  {
    title: msg('Hardcore'),
    items: [
      msg('A Fear makes everything 1 harder. Minutes buy nothing.'),
      msg('At a Tension Point, a starting Danger gets 1 harder.'),
      msg('Then the most Failure marks must Blitz Tension Core Dangers, or die.'),
    ],
  },
];
