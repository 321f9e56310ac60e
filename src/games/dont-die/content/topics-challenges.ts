import { msg, type Topic } from '../../../engine';

export const CHALLENGE_TOPICS: Topic[] = [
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
      {
        ruling: msg(
          'A living character’s Goal can be the Need, whoever rolls. Meeting the Need achieves the Goal, and a Death loses it.',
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
];
