import { msg } from '../../../engine';
import { SCENARIO_TITLES } from '../about';
import { readyScenario } from './ready-scenario';

export const WYRM = readyScenario('dd.wyrm', {
  scenario: {
    title: SCENARIO_TITLES.wyrm,
    genre: msg(/* A genre. */ 'Low fantasy'),
    place: msg('A walled mining town'),
    time: msg('Midwinter eve'),
    goalKind: 'defeat',
    goal: msg('Kill the wyrm before the town sinks'),
  },
  dangers: [
    msg(/* A Danger. */ 'The wyrm'),
    msg(/* A Danger. */ 'Sinking streets'),
    msg(/* A Danger. */ 'Its hatchlings'),
    msg(/* A Danger. */ 'Brine fumes'),
    msg(/* A Danger. */ 'The wyrm cult'),
    msg(/* A Danger. */ 'Barred gates'),
    msg(/* A Danger. */ 'Spreading fire'),
    msg(/* A Danger. */ 'The salt dead'),
  ],
  cast: [
    {
      name: msg(/* A character’s name. */ 'Brannoc'),
      archetype: msg(/* An Archetype. */ 'Pit foreman'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Swings a pick'),
      goal: msg(/* A Goal. */ 'Dig out my shift'),
    },
    {
      name: msg(/* A character’s name. */ 'Ysolde'),
      archetype: msg(/* An Archetype. */ 'Hedge witch'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Small charms'),
      goal: msg(/* A Goal. */ 'Take one of its eggs'),
    },
    {
      name: msg(/* A character’s name. */ 'Tam'),
      archetype: msg(/* An Archetype. */ 'Rat catcher'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Sly'),
      goal: msg(/* A Goal. */ 'Earn a name'),
    },
    {
      name: msg(/* A character’s name. */ 'Sir Odo'),
      archetype: msg(/* An Archetype. */ 'Disgraced knight'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Shield work'),
      goal: msg(/* A Goal. */ 'Keep one oath'),
    },
    {
      name: msg(/* A character’s name. */ 'Maud'),
      archetype: msg(/* An Archetype. */ 'Bell ringer'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Strong'),
      goal: msg(/* A Goal. */ 'Sound the warning'),
    },
    {
      name: msg(/* A character’s name. */ 'Fenwick'),
      archetype: msg(/* An Archetype. */ 'Tax clerk'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Old languages'),
      goal: msg(/* A Goal. */ 'Save the archive'),
    },
    {
      name: msg(/* A character’s name. */ 'Ilse'),
      archetype: msg(/* An Archetype. */ 'Poacher'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Never misses'),
      goal: msg(/* A Goal. */ 'Free my brother'),
    },
    {
      name: msg(/* A character’s name. */ 'Cuthbert'),
      archetype: msg(/* An Archetype. */ 'Friar'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Kind'),
      goal: msg(/* A Goal. */ 'Bring the relic out'),
    },
  ],
});
