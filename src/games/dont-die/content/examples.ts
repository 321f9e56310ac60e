import { type Message, msg } from '../../../engine';

/** A worked example for each topic of the reference, by the topic's id. The tests play each one through the rules. */
export const EXAMPLES: Record<string, Message> = {
  play: msg(
    'Bo says that Vera needs to cross the street, but there is black water and there are live wires. She rolls 2 and 7, which beats one of the two. She gets across, shaken, and the Clock falls from 12 to 11.',
  ),
  hats: msg(
    'Cy frames a scene in the hospital. Bo, as Challenger, puts Ada’s character Vera in danger. Ada rolls, and picks Di to narrate. Bo could not have challenged his own character.',
  ),
  setup: msg(
    'Four play, so there are 4 Core Dangers and 4 Hero dice, and the game is lost at Tension 5. Ada makes Vera, with Steady hands at d10 and the Goal “Find my son” at d8.',
  ),
  intros: msg(
    'Vera wakes in the flooded hospital. Her Challenge has the Core Danger Black water and a new one, Panic. She beats both. Panic stays on the list for later, and the next intro is for Otis.',
  ),
  assets: msg(
    'Vera buys Rowing at d6, and the Clock falls from 12 to 9. Bo gives her a rope, which costs nothing. Later, Rowing gets its third Charge, and she raises it to d8.',
  ),
  failures: msg(
    'Vera Skates and marks Live wires: no die yet. After a second Skate she marks it again, and has a d6 against Live wires. Her fifth mark makes it a d8.',
  ),
  challenge: msg(
    'With Tension 2 and 4 Core Dangers, Bo may set 2 to 4 Dangers, and at least 2 must be Core. Vera could refuse, for 2 devolutions and 1 minute. Or she rolls 3 dice: the free d6, her own d10, and a d8 that Otis lends.',
  ),
  outcome: msg(
    'At Tension 1, Vera rolls three dice against two Dangers. 4, 9 and 5 is a Blitz with 1 Boon, and she may move the Clock by 1. 2, 7 and 3 is a Skate that costs 1 minute and 1 devolution. 1, 3 and 2 is a Death that costs 2 minutes.',
  ),
  hero: msg(
    'Vera rolls 1 and 2 against two Dangers, and says nothing. Bo offers a Hero die, which shows 3. That is three scores: a Blitz with 1 Boon. The Hero Pool falls from 4 dice to 3.',
  ),
  point: msg(
    'The Clock is at 1 when a Death costs 2 minutes. It stops at 0. Tension rises to 2, the Clock goes back to 12, and the table adds a Core Danger, which makes 5. The Zero Challenge must have 2 of them.',
  ),
  survival: msg(
    'The ferry has 3 Obstacles, so 2 must be cleared. The table clears those and passes the final Challenge. The Obstacle that is left costs 1 life. Otis stays behind, and everyone wins.',
  ),
  endings: msg(
    'Four play, and Tension is 4. Otis is dead, but his player still counts. The Clock reaches 0 once more, Tension rises to 5, and the game ends in Doom.',
  ),
  hardcore: msg(
    'Black water has 2 tallies, and Vera’s Fear applies. She needs 7 to beat it, and 5 to beat Live wires. She rolls 4, 6 and 5, which beats only Live wires: a Skate.',
  ),
  options: msg(
    'With Last ditch, Vera rolls 1 and 2 against two Dangers. She gives up Steady hands for good, for one score. Her Death becomes a Skate.',
  ),
  rulings: msg(
    'The table agrees that a Skate should not have cost a minute. A ruling puts the Clock back from 11 to 12. The Failure that Vera marked stays on her sheet.',
  ),
};
