import { builtIn } from '../../engine/built-in';
import { msg } from '../../engine/message';

export const ABOUT = {
  id: 'dont-die',
  title: "Don't Die",
  pitch: msg(
    'Disaster has struck and nobody is in charge. Stay alive, and find a way out before Tension runs too high.',
  ),
  authors: 'N. Phillip Cole',
  players: msg('2 to 8 players'),
  accent: { bright: '#ff7a45', deep: '#992f00' },
};

export const ENDING_NAMES = {
  won: msg(/* An ending: the survivors got out. */ 'They made it'),
  doom: msg(/* An ending: time ran out for everyone. */ 'Doom'),
  'all-dead': msg('No survivors'),
  stopped: msg('To be continued'),
};

/** What a summary row or a branch's note may hold. Home shows these before the rest of the game has loaded. */
export const STAGES = builtIn('dd.stage', {
  ...ENDING_NAMES,
  untitled: msg(/* The title of a game that has none. */ 'A disaster'),
  playing: msg('Tension {tension}, Clock {clock}, {alive, plural, other {# alive}}'),
  opening: msg(/* The first chapter of a story. */ 'The opening'),
  scene: msg('Scene {number}'),
  sceneAt: msg('Scene {number}: {place}'),
  afterScene: msg('After scene {number}'),
  point: msg('Tension Point: Tension {tension}'),
  onward: msg('The story goes on'),
  end: msg(/* The last chapter of a story. */ 'The end'),
});

/** Home lists a saved game under its title, before the rest of the scenario has loaded. */
export const SCENARIO_TITLES = builtIn('dd.titles', {
  flood: msg(/* The title of a Don’t Die scenario. */ 'The flood at Harrow Dam'),
  orbit: msg(/* The title of a Don’t Die scenario. */ 'Falling from Kepler Ring'),
  wyrm: msg(/* The title of a Don’t Die scenario. */ 'The wyrm under Saltmarch'),
  camp: msg(/* The title of a Don’t Die scenario. */ 'Last night at Camp Larkspur'),
  ice: msg(/* The title of a Don’t Die scenario. */ 'The ice takes the Perpetua'),
  train: msg(/* The title of a Don’t Die scenario. */ 'The 3:10 has no brakes'),
  fire: msg(/* The title of a Don’t Die scenario. */ 'The wind turns at Red Pine'),
  plague: msg(/* The title of a Don’t Die scenario. */ 'The doctor of San Lazzo'),
  feast: msg(/* The title of a Don’t Die scenario. */ 'One more dance under the hill'),
  giant: msg(/* The title of a Don’t Die scenario. */ 'The mountain goes to war'),
  dawn: msg(/* The title of a Don’t Die scenario. */ 'Sunrise on Mercury'),
  deep: msg(/* The title of a Don’t Die scenario. */ 'Sample nine is growing'),
});
