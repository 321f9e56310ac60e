import { msg } from '../../../engine';

/** A heading, then its points. † marks a ruling of ours. */
export const ONE_PAGE = [
  [
    msg(/* A heading in the summary of the rules. */ 'Set up'),
    msg('Pick a Prepper. Guests pair off as families, with one trio if needed.'),
    msg(
      'Put two cards, no jokers, from different decks outside the door, face down: Disaster and Duration. Only the Prepper may peek, and only at Duration.',
    ),
    msg('Food: add up one playing card a player. Ace 1, picture 10, joker 0.'),
    msg('Medicine and ammo: one resource card a player.'),
  ],
  [
    msg(/* A heading in the summary of the rules. */ 'Every day'),
    msg('Talk until the siren, usually for 7 minutes.'),
    msg('Rations: 1 food each. The controller of the store says who gets it.'),
    msg('Whoever went without is harmed.'),
    msg('Check for the end. Then draw an event card, and start the timer again.'),
  ],
  [
    msg(/* A heading in the summary of the rules. */ 'Harm'),
    msg('Once: you are Unwell. You need help to move, eat or leave, and cannot fight.'),
    msg('Twice: you die, unless the room spares you.'),
    msg('1 medicine cures. Food does not.'),
  ],
  [
    msg(/* A heading in the summary of the rules. */ 'Power'),
    msg('The Prepper runs the store until outvoted or overpowered.'),
    msg('Everyone alive inside votes, and a tie fails.†'),
    msg('The controller can slip anyone supplies. Ammo, and whatever you hold, may be kept secret.'),
    msg('Poison pill: an Unwell or deposed Prepper draws a card and wrecks that many supplies, once.†'),
  ],
  [
    msg(/* A heading in the summary of the rules. */ 'Force'),
    msg('Two well people can hold one. One can hold the Unwell. Ask before you touch.'),
    msg('A shot costs 1 ammo and harms its target. The shooter then gets their way.'),
  ],
  [
    msg(/* A heading in the summary of the rules. */ 'The door'),
    msg('Leave when you like, unless held. You cannot return.'),
    msg(
      'Outside, look at both cards. Black Disaster: you live. Red: you live if the days that have passed are at least the Duration.',
    ),
    msg('You speak no more. Make one noise, and later some puzzling ones.'),
  ],
  [
    msg(/* A heading in the summary of the rules. */ 'The end'),
    msg('It is over when no living guest is inside, or nobody inside is well.'),
    msg('Turn both cards. Those still inside walk out now.'),
  ],
  [
    msg(/* A heading in the summary of the rules. */ 'To stop, for real'),
    msg('Say “Time out”, and cross your arms above your head.†'),
    msg('Everyone copies you and goes quiet. Nobody asks why.'),
  ],
] as const;
