import { msg } from '../../../engine';
import { SCENARIO_TITLES } from '../about';
import { readyScenario } from './ready-scenario';

export const TRAIN = readyScenario('dd.train', {
  scenario: {
    title: SCENARIO_TITLES.train,
    genre: msg(/* A genre. */ 'Wild West'),
    place: msg('A mountain express'),
    time: msg('High summer, 1883'),
    goalKind: 'subvert',
    goal: msg('Stop the train short of the gorge'),
  },
  dangers: [
    msg(/* A Danger. */ 'The runaway engine'),
    msg(/* A Danger. */ 'The Mercer gang'),
    msg(/* A Danger. */ 'Sweating dynamite'),
    msg(/* A Danger. */ 'Low tunnels'),
    msg(/* A Danger. */ 'Fire in the cars'),
    msg(/* A Danger. */ 'Loose cattle'),
    msg(/* A Danger. */ 'Rockfalls'),
    msg(/* A Danger. */ 'Hired guns'),
  ],
  cast: [
    {
      name: msg(/* A character’s name. */ 'Calla'),
      archetype: msg(/* An Archetype. */ 'Card sharp'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Quick fingers'),
      goal: msg(/* A Goal. */ 'Keep my winnings'),
    },
    {
      name: msg(/* A character’s name. */ 'Boone'),
      archetype: msg(/* An Archetype. */ 'Marshal'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Fast draw'),
      goal: msg(/* A Goal. */ 'Deliver my prisoner'),
    },
    {
      name: msg(/* A character’s name. */ 'Ezra'),
      archetype: msg(/* An Archetype. */ 'Prisoner'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Slippery'),
      goal: msg(/* A Goal. */ 'Clear my name'),
    },
    {
      name: msg(/* A character’s name. */ 'Mei'),
      archetype: msg(/* An Archetype. */ 'Railway engineer'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Knows steam'),
      goal: msg(/* A Goal. */ 'Save my engine'),
    },
    {
      name: msg(/* A character’s name. */ 'Hattie'),
      archetype: msg(/* An Archetype. */ 'Schoolteacher'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Formidable'),
      goal: msg(/* A Goal. */ 'Protect the orphans'),
    },
    {
      name: msg(/* A character’s name. */ 'Santos'),
      archetype: msg(/* An Archetype. */ 'Ranch hand'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Rope tricks'),
      goal: msg(/* A Goal. */ 'Get the herd off'),
    },
    {
      name: msg(/* A character’s name. */ 'Doc Pruitt'),
      archetype: msg(/* An Archetype. */ 'Tonic seller'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Shameless'),
      goal: msg(/* A Goal. */ 'Cure someone for real'),
    },
    {
      name: msg(/* A character’s name. */ 'Nils'),
      archetype: msg(/* An Archetype. */ 'Blaster'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Handles explosives'),
      goal: msg(/* A Goal. */ 'Warn the town'),
    },
  ],
});
