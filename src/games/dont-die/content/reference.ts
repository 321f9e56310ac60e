import type { Topic } from '../../../engine';
import { msg } from '../../../engine';
import type { Owed } from '../rules/owed';
import type { View } from '../rules/view';
import { OPTION_NAMES } from './terms';

export const ORIGINAL = msg(
  'This is our summary. For the author’s own words, read N. Phillip Cole’s second playtest document for Don’t Die.',
);

export const CONTENT_NOTES = [
  msg('Characters die, often early, and another player tells how.'),
  msg('Disasters such as fire, flood and collapse, which someone here may have lived through.'),
  msg('Injury, panic, pursuit, and whatever Dangers the table invents.'),
  msg('Self-sacrifice, and drawing lots for who is left behind.'),
  msg('Characters can turn on each other. In Hardcore, the table plays on each character’s Fear.'),
];

export const TOPICS: Topic[] = [
  {
    id: 'play',
    title: msg('The game in a minute'),
    body: [
      msg(
        'You tell a disaster story together, with no game master. When a character could die, another player sets a Challenge and the dice decide. Bad rolls cost minutes on the Clock.',
      ),
      msg(
        'Each time the Clock runs out, Tension rises and a Survival Option may appear. Reach one with anybody alive and you all win. Let Tension pass the number of players, or lose everyone, and you all lose.',
      ),
      msg(
        'Spend about half the time talking and exploring. When stuck, reach for the mood: never stand still; by a hair; not this again; it is heading our way; no time left.',
      ),
    ],
  },
  {
    id: 'hats',
    title: msg('The hats you wear'),
    body: [
      msg('Player: you act as your character, answer other people’s questions about the world, and hand out Tools.'),
      msg(
        'Scene Framer: whoever has an idea for the next scene says who is there, where it is and what is happening, and has the last word on what fits. The others may add when, why and who else.',
      ),
      msg(
        'Challenger: anyone who puts another player’s character in danger. Narrator: the player whom the roller picks to tell the outcome.',
      ),
      msg('When your character dies you keep every other hat, and still add Obstacles and give from the Hero Pool.'),
    ],
  },
  {
    id: 'setup',
    title: msg('Setting up'),
    body: [
      msg('Two to eight play. Tension starts at 1, the Clock at 12, and the Hero Pool with a d6 for each player.'),
      msg(
        'Agree on a genre, a place and a time. Each player names a Core Danger. One is the central disaster, and your goal is to escape, defeat or subvert it.',
      ),
      msg(
        'A character has a name, one Quality or Knack at d10, an Archetype that sums them up, and a first Goal at d8 that is more than staying alive.',
      ),
    ],
  },
  {
    id: 'intros',
    title: msg('Intro scenes'),
    body: [
      msg(
        'The others give each character a short scene, ending in a Challenge with one Core Danger (more if Tension has risen) and one new Situational Danger. Steer everyone towards the same place.',
      ),
      {
        ruling: msg(
          'Intro Challenges count in full, and can kill. The table may skip them. The scene ends with its Challenge, so a Boon buys no lock there.',
        ),
      },
    ],
  },
  {
    id: 'assets',
    title: msg('Assets and Charges'),
    body: [
      msg(
        'Qualities, Knacks, Tools, Goals and Failures are Assets, each with a die from d4 to d10. A new Quality, Knack or Goal takes 3 minutes off the Clock at d6, or 7 at d8. A Tool is a free d6, but another player must give it.',
      ),
      { ruling: msg('You may buy until the dice are rolled, even with too few minutes left, but never at 0.') },
      {
        ruling: msg(
          'A Tool can be passed on, or taken from the dead, between rolls. It keeps its die and its Charges.',
        ),
      },
      msg(
        'A third Charge clears the dots, and either raises that Asset a step or brings a related Quality, Knack or Goal at d6. No two living characters share one of those at d10.',
      ),
      msg(
        'Devolving lowers a die a step and leaves its Charges. Below d4 the Asset is lost. Spread or stack devolutions as you like.',
      ),
      { ruling: msg('Devolutions that a sheet cannot pay are dropped.') },
    ],
  },
  {
    id: 'failures',
    title: msg('Failures'),
    body: [
      msg(
        'After a Skate, mark one unbeaten Danger. The first mark only notes it. The second makes it a d6 that you can roll against that Danger. Every three more raise it a step: at the fifth mark and the eighth.',
      ),
      msg('Each of those steps also devolves another Asset from that pool.'),
      {
        ruling: msg(
          'That cost comes after the Skate’s own, and is waived if the pool has nothing left to pay it. A devolved Failure climbs from where it is; a lost one is only counted.',
        ),
      },
    ],
  },
  {
    id: 'challenge',
    title: msg('Setting a Challenge'),
    body: [
      msg(
        'The Challenger picks another player’s living character, a Need and the Dangers. At least Tension of them are Core, and there are no more in all than there are Core Dangers. New ones are Situational. More Dangers are deadlier, but let a Blitz move the Clock.',
      ),
      {
        ruling: msg(
          'Locks lower the Core minimum when it could not be met, but there is always a Danger. A character who interferes is one more, beyond the maximum.',
        ),
      },
      msg('Refusing costs Tension devolutions and a minute, and leaves the Need for someone else.'),
      msg(
        'The pool is a free d6 and at most one Asset of each kind. Each helper lends one more. If the Archetype fits, a die on its top face adds another die.',
      ),
      {
        ruling: msg(
          'A lent Asset is a die of its own. Explosions chain, and include lent and rerolled dice, but not Hero dice.',
        ),
      },
    ],
  },
  {
    id: 'outcome',
    title: msg('Blitz, Skate and Death'),
    body: [
      msg(
        'Each face of 4 or more beats one Danger. While any stand, you may burn a Charge on your own Asset in the pool to reroll its die, keeping the higher face.',
      ),
      msg(
        'Blitz, all beaten: the Need is met. Charge one of your Assets in the pool, and take a Boon for each spare score. You may move the Clock either way by the Dangers beyond Tension.',
      ),
      msg(
        'Skate, some beaten: the Need is met. Lose a minute for each unbeaten Danger and each helper, devolve Tension steps, and mark a Failure.',
      ),
      msg(
        'Death, none beaten: the Need is lost for everyone. Lose a minute for each Danger and each helper. Locked Dangers come free.',
      ),
      {
        ruling: msg(
          'A Skate always costs its devolutions. A Blitz moves the Clock by the full amount or not at all, and never past its start.',
        ),
      },
      msg(
        'A Boon buys one thing: a Charge, a new fact, a minute up or down, a lock on one of these Core Dangers for the scene, or the end of one of these Situational Dangers.',
      ),
    ],
  },
  {
    id: 'hero',
    title: msg('The Hero Pool'),
    body: [
      msg(
        'After a roll, another player may offer a die from the pool. Rolled, its face is that many scores. Unrolled, it turns a Death into a Heroic Sacrifice: the character dies, but meets the Need and spends one Boon.',
      ),
      msg(
        'Whoever asks for a Hero die forfeits it, so the app never suggests one. Three equal faces add a die of the smallest size among them.',
      ),
      {
        ruling: msg(
          'One Hero die may be offered in a Challenge, and one earned. Final faces count for a triple, lent and exploded ones too, but not the Hero die.',
        ),
      },
    ],
  },
  {
    id: 'point',
    title: msg('Tension Points'),
    body: [
      msg(
        'When the Clock is at 0, Tension rises by 1. If it passes the number of players, living or not, the game is lost. Otherwise the Clock resets, and a Situational Danger turns Core; make up a new one if there is none.',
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
      {
        ruling: msg(
          'A win needs no Goals, and stands even if the Clock ran out. The table may stop by agreement. A player who leaves does not bring doom closer; one who joins pushes it back and adds a Hero d6.',
        ),
      },
    ],
  },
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

const TOPIC_OWED: Record<Owed, string> = {
  cast: 'setup',
  play: 'challenge',
  intro: 'intros',
  result: 'outcome',
  growth: 'assets',
  point: 'point',
  danger: 'point',
  zero: 'point',
  tally: 'hardcore',
  'code-red': 'hardcore',
  option: 'survival',
  lives: 'survival',
  over: 'endings',
};

export const topicFor = ({ owed, rolls }: View): string => (rolls === 0 && owed === 'play' ? 'play' : TOPIC_OWED[owed]);
