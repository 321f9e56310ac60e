import { msg, type Topic } from '../../../engine';

export const BASIC_TOPICS: Topic[] = [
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
        'Spend about half the time talking and exploring. When stuck, reach for a theme: never stand still; by a hair; not this again; it is heading our way; no time left.',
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
];
