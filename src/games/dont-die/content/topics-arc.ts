import { msg, type Topic } from '../../../engine';

export const ARC_TOPICS: Topic[] = [
  {
    id: 'point',
    title: msg('Tension Points'),
    body: [
      msg(
        'When the Clock is at 0, Tension rises by 1. If it passes the number of players, whether their characters live or not, the game is lost. Otherwise the Clock resets, and a Situational Danger turns Core; make up a new one if there is none.',
      ),
      msg('Then comes the Zero Challenge. If its Need is met, a Survival Option appears.'),
      {
        ruling: msg(
          'The Clock is read once the running Challenge is settled, so a Blitz or a Boon can still lift it off 0. Minutes below 0 are dropped. A Tension Point that falls due during another waits its turn.',
        ),
      },
      {
        ruling: msg(
          'The table picks who sets the Zero Challenge and who rolls. Refused, it may pass on or be dropped.',
        ),
      },
    ],
  },
  {
    id: 'survival',
    title: msg('Survival Options'),
    body: [
      msg(
        'The player with the most Failure marks tells what is found. Every other player adds an Obstacle, and one of these opposes a character’s first Goal.',
      ),
      { ruling: msg('Every mark that a player ever made counts. Ties go to a roll-off.') },
      msg(
        'Make an Obstacle the Need of a Challenge to clear it. If the roller dies without meeting it, it is blocked for good. With half cleared, rounded up, and more characters alive than Obstacles uncleared, you may try the final Challenge.',
      ),
      msg('If its Need is met, one character dies for each uncleared Obstacle, and the rest have won.'),
      {
        ruling: msg(
          'One character rolls; we suggest Tension + 2 Dangers. Volunteers or lots decide who dies, and a Heroic Sacrifice counts as one. A Death loses the Option; a refusal leaves it open.',
        ),
      },
    ],
  },
  {
    id: 'endings',
    title: msg('Endings'),
    body: [
      msg(
        'The game ends in a win, in doom, or with everyone dead. The ending shows each fate, and who achieved their first Goal.',
      ),
      msg('It is a full win if every survivor achieved their first Goal, and bare survival if none did.'),
      {
        ruling: msg(
          'A win needs no Goals, and stands even if the Clock ran out. The table may stop by agreement. A player who leaves does not bring doom closer; one who joins pushes it back and adds a Hero d6.',
        ),
      },
    ],
  },
];
