import { msg } from '../../../engine';

/** What the coach says of each thing. */
export const TIPS = {
  challenge: {
    term: msg('Challenge'),
    says: msg(
      'Another player says what this character needs, and picks the Dangers. The roller adds a die for each Asset that fits, and each 4 or more is a score, which beats one Danger.',
    ),
  },
  boon: {
    term: msg('Boon'),
    says: msg(
      'Every Danger is beaten, with a score to spare. Each spare score buys one Boon: a small favour that the roller picks.',
    ),
  },
  skate: {
    term: msg('Skate'),
    says: msg(
      'Only some Dangers are beaten, so the Need is met at a price. The Clock loses minutes, Assets devolve to smaller dice, and the roller marks a Failure.',
    ),
  },
  death: {
    term: msg('Death'),
    says: msg(
      'The character dies, the Need is lost, and the Clock loses a minute for each Danger. Their player stays in, to set Challenges and to narrate.',
    ),
  },
  point: {
    term: msg('Tension Point'),
    says: msg(
      'At 0 on the Clock, Tension rises and Challenges get harder, but a way out may appear. If Tension passes the number of players, you all lose.',
    ),
  },
  option: {
    term: msg('Survival Option'),
    says: msg(
      'This is how you win. Clear half of its Obstacles, with a Challenge each, then pass a final Challenge; each Obstacle left costs a life.',
    ),
  },
};
