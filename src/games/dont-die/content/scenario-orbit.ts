import { msg } from '../../../engine';
import { SCENARIO_TITLES } from '../about';
import { readyScenario } from './ready-scenario';

export const ORBIT = readyScenario('dd.orbit', {
  scenario: {
    title: SCENARIO_TITLES.orbit,
    genre: msg(/* A genre. */ 'Science fiction'),
    place: msg('An orbital shipyard'),
    time: msg('The year 2291'),
    goalKind: 'subvert',
    goal: msg('Lift the station back into orbit'),
  },
  dangers: [
    msg(/* A Danger. */ 'The decaying orbit'),
    msg(/* A Danger. */ 'Hull breaches'),
    msg(/* A Danger. */ 'The warden program'),
    msg(/* A Danger. */ 'Radiation'),
    msg(/* A Danger. */ 'Welding drones'),
    msg(/* A Danger. */ 'Stale air'),
    msg(/* A Danger. */ 'Mutineers'),
    msg(/* A Danger. */ 'Debris'),
  ],
  cast: [
    {
      name: msg(/* A character’s name. */ 'Sato'),
      archetype: msg(/* An Archetype. */ 'Hull welder'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Vacuum work'),
      goal: msg(/* A Goal. */ 'Get my crew paid'),
    },
    {
      name: msg(/* A character’s name. */ 'Reyes'),
      archetype: msg(/* An Archetype. */ 'Shuttle pilot'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Daring'),
      goal: msg(/* A Goal. */ 'Fly one more time'),
    },
    {
      name: msg(/* A character’s name. */ 'Unit Nine'),
      archetype: msg(/* An Archetype. */ 'Service android'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Precise'),
      goal: msg(/* A Goal. */ 'Be counted as crew'),
    },
    {
      name: msg(/* A character’s name. */ 'Okafor'),
      archetype: msg(/* An Archetype. */ 'Station doctor'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Field surgery'),
      goal: msg(/* A Goal. */ 'Wake the sleepers'),
    },
    {
      name: msg(/* A character’s name. */ 'Lind'),
      archetype: msg(/* An Archetype. */ 'Company auditor'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Persuasive'),
      goal: msg(/* A Goal. */ 'Leak the accounts'),
    },
    {
      name: msg(/* A character’s name. */ 'Pip'),
      archetype: msg(/* An Archetype. */ 'Stowaway'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Knows the ducts'),
      goal: msg(/* A Goal. */ 'See the Earth'),
    },
    {
      name: msg(/* A character’s name. */ 'Varga'),
      archetype: msg(/* An Archetype. */ 'Reactor chief'),
      bestKind: 'knack',
      best: msg(/* A Knack. */ 'Coaxes machines'),
      goal: msg(/* A Goal. */ 'Undo my mistake'),
    },
    {
      name: msg(/* A character’s name. */ 'Tycho'),
      archetype: msg(/* An Archetype. */ 'Botanist'),
      bestKind: 'quality',
      best: msg(/* A Quality. */ 'Patient'),
      goal: msg(/* A Goal. */ 'Save the seed bank'),
    },
  ],
});
