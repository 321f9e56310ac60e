import { msg, type Topic } from '../../../engine';
import { OPTION_NAMES } from './terms';

export const VARIANT_TOPICS: Topic[] = [
  {
    id: 'hardcore',
    title: msg('Hardcore and the Code Red'),
    body: [
      msg(
        'Each character has a Fear, which makes every Danger 1 harder when the table says it applies. Minutes buy no Assets.',
      ),
      msg(
        'Each Tension Point puts a tally on a starting Core Danger, which then needs 4 plus its tallies. Then the living character with the most Failure marks faces a Code Red: Tension Core Dangers, locked or not. There is no refusing, and anything but a Blitz is a Death.',
      ),
      { ruling: msg('Tools and Failures arrive as usual. Helpers and Hero dice are allowed in a Code Red.') },
      {
        ruling: msg(
          'The app matches dice to beat the most Dangers, and the roller may swap. A Hero score beats any Danger. A spare die is a Boon if it reaches 4, or 5 with Fear.',
        ),
      },
    ],
  },
  {
    id: 'options',
    title: msg('Options'),
    body: [
      ...Object.values(OPTION_NAMES).map(({ name, changes }) =>
        msg(/* An optional rule, and what it changes. */ '{option}: {changes}', { option: name, changes }),
      ),
      {
        ruling: msg(
          'These grow from ideas that the rulebook leaves open. A last-ditch score beats any Danger. Fresh blood comes too late once everyone is dead. Factions change the story, not the dice.',
        ),
      },
      {
        ruling: msg(
          'The other players give a first Goal two Obstacles. Each is cleared by meeting it as a Need, and blocked by a Death. One blocked Obstacle puts the Goal out of reach.',
        ),
      },
      msg('With Faction Goals and secret sides, your slip says what kind of Goal to write. The Goal itself is public.'),
    ],
  },
  {
    id: 'rulings',
    title: msg('When the table disagrees'),
    body: [
      msg(
        'The table outranks the app. Table rulings, in the menu, correct any number, name, Asset, Danger, Obstacle or death, switch an option on or off, and let players join, leave or come back. Each one shows in the history.',
      ),
      {
        ruling: msg(
          'A ruling changes only what it states, so a death by ruling frees no locked Danger. If it takes a roll off the table, ruling it back before play moves on returns the roll. Whoever comes back has their old seat and sheet, and adds no Hero die.',
        ),
      },
    ],
  },
];
