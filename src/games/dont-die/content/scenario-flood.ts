import { msg } from '../../../engine';
import { SCENARIO_TITLES } from '../about';
import { readyScenario } from './ready-scenario';

export const FLOOD = readyScenario('dd.flood', {
  scenario: {
    title: SCENARIO_TITLES.flood,
    genre: msg(/* A genre. */ 'Modern disaster'),
    place: msg('A valley town'),
    time: msg('A November night'),
    goalKind: 'escape',
    goal: msg('Reach the ferry before the dam goes'),
  },
  dangers: [
    msg(/* A Danger. */ 'Black water'),
    msg(/* A Danger. */ 'Live wires'),
    msg(/* A Danger. */ 'Looters'),
    msg(/* A Danger. */ 'The cold'),
    msg(/* A Danger. */ 'Mudslides'),
    msg(/* A Danger. */ 'Floating wreckage'),
    msg(/* A Danger. */ 'Gas leaks'),
    msg(/* A Danger. */ 'The blackout'),
  ],
  cast: [
    {
      name: msg(/* A character’s name. */ 'Vera'),
      archetype: msg(/* An Archetype. */ 'Night-shift nurse'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Steady hands'),
      goal: msg(/* A Goal. */ 'Find my son'),
    },
    {
      name: msg(/* A character’s name. */ 'Otis'),
      archetype: msg(/* An Archetype. */ 'Retired lock keeper'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Knows the river'),
      goal: msg(/* A Goal. */ 'Make amends'),
    },
    {
      name: msg(/* A character’s name. */ 'Wren'),
      archetype: msg(/* An Archetype. */ 'Bike courier'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Quick'),
      goal: msg(/* A Goal. */ 'Get it on film'),
    },
    {
      name: msg(/* A character’s name. */ 'Dale'),
      archetype: msg(/* An Archetype. */ 'Dam inspector'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Reads blueprints'),
      goal: msg(/* A Goal. */ 'Hide my last report'),
    },
    {
      name: msg(/* A character’s name. */ 'Imani'),
      archetype: msg(/* An Archetype. */ 'Bus driver'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Unflappable'),
      goal: msg(/* A Goal. */ 'Count everyone off'),
    },
    {
      name: msg(/* A character’s name. */ 'Pavel'),
      archetype: msg(/* An Archetype. */ 'Roofer'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Head for heights'),
      goal: msg(/* A Goal. */ 'Rescue my father'),
    },
    {
      name: msg(/* A character’s name. */ 'Joss'),
      archetype: msg(/* An Archetype. */ 'Burglar'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Opens any door'),
      goal: msg(/* A Goal. */ 'Keep the bag'),
    },
    {
      name: msg(/* A character’s name. */ 'Marnie'),
      archetype: msg(/* An Archetype. */ 'Swimming coach'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Tireless'),
      goal: msg(/* A Goal. */ 'Find my class'),
    },
  ],
});
