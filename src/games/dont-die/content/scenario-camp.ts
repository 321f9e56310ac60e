import { msg } from '../../../engine';
import { SCENARIO_TITLES } from '../about';
import { readyScenario } from './ready-scenario';

export const CAMP = readyScenario('dd.camp', {
  scenario: {
    title: SCENARIO_TITLES.camp,
    genre: msg(/* A genre. */ 'Creature horror'),
    place: msg('A lakeside summer camp'),
    time: msg('August, 1986'),
    goalKind: 'defeat',
    goal: msg('Put it back in the lake for good'),
  },
  dangers: [
    msg(/* A Danger. */ 'The thing from the lake'),
    msg(/* A Danger. */ 'The fog'),
    msg(/* A Danger. */ 'Borrowed voices'),
    msg(/* A Danger. */ 'The storm'),
    msg(/* A Danger. */ 'The caretaker'),
    msg(/* A Danger. */ 'Old bear traps'),
    msg(/* A Danger. */ 'The drowned'),
    msg(/* A Danger. */ 'The woods'),
  ],
  cast: [
    {
      name: msg(/* A character’s name. */ 'Steph'),
      archetype: msg(/* An Archetype. */ 'Head counsellor'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Takes charge'),
      goal: msg(/* A Goal. */ 'Get the kids on the bus'),
    },
    {
      name: msg(/* A character’s name. */ 'Marcus'),
      archetype: msg(/* An Archetype. */ 'Lifeguard'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Holds a breath'),
      goal: msg(/* A Goal. */ 'Make up for last summer'),
    },
    {
      name: msg(/* A character’s name. */ 'Dot'),
      archetype: msg(/* An Archetype. */ 'Camp cook'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Fierce'),
      goal: msg(/* A Goal. */ 'Avenge my husband'),
    },
    {
      name: msg(/* A character’s name. */ 'Eugene'),
      archetype: msg(/* An Archetype. */ 'Radio nerd'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Fixes anything'),
      goal: msg(/* A Goal. */ 'Record proof'),
    },
    {
      name: msg(/* A character’s name. */ 'Roxy'),
      archetype: msg(/* An Archetype. */ 'Archery tutor'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Dead aim'),
      goal: msg(/* A Goal. */ 'Tell Steph the truth'),
    },
    {
      name: msg(/* A character’s name. */ 'Chip'),
      archetype: msg(/* An Archetype. */ 'Track star'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Fast'),
      goal: msg(/* A Goal. */ 'Stop running away'),
    },
    {
      name: msg(/* A character’s name. */ 'Lupe'),
      archetype: msg(/* An Archetype. */ 'Deputy'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Stubborn'),
      goal: msg(/* A Goal. */ 'Close the old case'),
    },
    {
      name: msg(/* A character’s name. */ 'Wendell'),
      archetype: msg(/* An Archetype. */ 'Lost salesman'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Talks fast'),
      goal: msg(/* A Goal. */ 'Get home by Monday'),
    },
  ],
});
