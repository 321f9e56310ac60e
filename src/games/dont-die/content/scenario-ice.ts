import { msg } from '../../../engine';
import { SCENARIO_TITLES } from '../about';
import { readyScenario } from './ready-scenario';

export const ICE = readyScenario('dd.ice', {
  scenario: {
    title: SCENARIO_TITLES.ice,
    genre: msg(/* A genre. */ 'Historical survival'),
    place: msg('A ship in the Arctic pack'),
    time: msg('Winter, 1851'),
    goalKind: 'escape',
    goal: msg('Cross the ice to the whaling station'),
  },
  dangers: [
    msg(/* A Danger. */ 'The crushing ice'),
    msg(/* A Danger. */ 'Frostbite'),
    msg(/* A Danger. */ 'Hunger'),
    msg(/* A Danger. */ 'The white bear'),
    msg(/* A Danger. */ 'The captain'),
    msg(/* A Danger. */ 'Whiteout'),
    msg(/* A Danger. */ 'Open water'),
    msg(/* A Danger. */ 'Scurvy'),
  ],
  cast: [
    {
      name: msg(/* A character’s name. */ 'Hale'),
      archetype: msg(/* An Archetype. */ 'Ship’s surgeon'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Sets bones'),
      goal: msg(/* A Goal. */ 'Bring the journals home'),
    },
    {
      name: msg(/* A character’s name. */ 'Nuka'),
      archetype: msg(/* An Archetype. */ 'Interpreter'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Reads the ice'),
      goal: msg(/* A Goal. */ 'Return to my family'),
    },
    {
      name: msg(/* A character’s name. */ 'Briggs'),
      archetype: msg(/* An Archetype. */ 'Bosun'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Hardy'),
      goal: msg(/* A Goal. */ 'Lose no more hands'),
    },
    {
      name: msg(/* A character’s name. */ 'Alice'),
      archetype: msg(/* An Archetype. */ 'Cabin boy in disguise'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Climbs rigging'),
      goal: msg(/* A Goal. */ 'Keep my secret'),
    },
    {
      name: msg(/* A character’s name. */ 'Munro'),
      archetype: msg(/* An Archetype. */ 'Harpooner'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Throws true'),
      goal: msg(/* A Goal. */ 'Kill the bear'),
    },
    {
      name: msg(/* A character’s name. */ 'Ashby'),
      archetype: msg(/* An Archetype. */ 'Naturalist'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Curious'),
      goal: msg(/* A Goal. */ 'Name a discovery'),
    },
    {
      name: msg(/* A character’s name. */ 'Silas'),
      archetype: msg(/* An Archetype. */ 'Carpenter'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Builds from scraps'),
      goal: msg(/* A Goal. */ 'Bury my brother'),
    },
    {
      name: msg(/* A character’s name. */ 'Crane'),
      archetype: msg(/* An Archetype. */ 'Second mate'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Steers by stars'),
      goal: msg(/* A Goal. */ 'Expose the captain'),
    },
  ],
});
