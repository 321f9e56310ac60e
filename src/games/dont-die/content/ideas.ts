import { builtIn, msg } from '../../../engine';

export * from './character-ideas';

export const GENRES = builtIn('dd.genres', [
  msg(/* A genre. */ 'Modern disaster'),
  msg(/* A genre. */ 'Creature horror'),
  msg(/* A genre. */ 'Science fiction'),
  msg(/* A genre. */ 'Low fantasy'),
  msg(/* A genre. */ 'Age of sail'),
  msg(/* A genre. */ 'Wild West'),
  msg(/* A genre. */ 'Cold War thriller'),
  msg(/* A genre. */ 'Folk horror'),
  msg(/* A genre. */ 'Pulp adventure'),
  msg(/* A genre. */ 'After the collapse'),
]);

export const PLACES = builtIn('dd.places', [
  msg('A night ferry'),
  msg('A salt mine'),
  msg('A ski resort'),
  msg('A shopping mall'),
  msg('A small-town hospital'),
  msg('A desert motel'),
  msg('An island prison'),
  msg('A sleeper train'),
  msg('A polar base'),
  msg('A lighthouse'),
  msg('A theme park'),
  msg('A skyscraper'),
  msg('A cargo airship'),
  msg('A monastery'),
  msg('A grain port'),
  msg('A zoo after closing'),
  msg('A mountain tunnel'),
  msg('A lunar quarry'),
  msg('A festival campsite'),
  msg('A flooded metro'),
  msg('A border town'),
  msg('A museum basement'),
]);

export const TIMES = builtIn('dd.times', [
  msg('Tonight'),
  msg('New Year’s Eve'),
  msg('The hottest day on record'),
  msg('Winter, 1962'),
  msg('Just before dawn'),
  msg('A century from now'),
  msg('The last day of school'),
  msg('Harvest, 1348'),
  msg('The morning after the wedding'),
  msg('The third week of the blackout'),
]);

// The ideas from here on must fit any setting, from a castle to a space station.

export const DANGERS = builtIn('dd.dangers', [
  msg(/* A Danger. */ 'Rising water'),
  msg(/* A Danger. */ 'Choking smoke'),
  msg(/* A Danger. */ 'Aftershocks'),
  msg(/* A Danger. */ 'The swarm'),
  msg(/* A Danger. */ 'Poison in the air'),
  msg(/* A Danger. */ 'Bitter cold'),
  msg(/* A Danger. */ 'A panicked crowd'),
  msg(/* A Danger. */ 'Something in the walls'),
  msg(/* A Danger. */ 'The fever'),
  msg(/* A Danger. */ 'Spreading flames'),
  msg(/* A Danger. */ 'Everything is collapsing'),
  msg(/* A Danger. */ 'Scavengers'),
  msg(/* A Danger. */ 'Thin air'),
  msg(/* A Danger. */ 'Thirst'),
  msg(/* A Danger. */ 'Armed strangers'),
  msg(/* A Danger. */ 'The darkness'),
  msg(/* A Danger. */ 'Starving animals'),
  msg(/* A Danger. */ 'Unbearable heat'),
  msg(/* A Danger. */ 'Falling ash'),
  msg(/* A Danger. */ 'Madness'),
  msg(/* A Danger. */ 'Exhaustion'),
  msg(/* A Danger. */ 'A traitor'),
  msg(/* A Danger. */ 'Spores'),
  msg(/* A Danger. */ 'The thing that mimics voices'),
]);

export const SITUATIONAL_DANGERS = builtIn('dd.situational', [
  msg(/* A Danger. */ 'A jammed door'),
  msg(/* A Danger. */ 'A sheer drop'),
  msg(/* A Danger. */ 'Flying sparks'),
  msg(/* A Danger. */ 'Failing light'),
  msg(/* A Danger. */ 'Slippery ground'),
  msg(/* A Danger. */ 'Something about to fall'),
  msg(/* A Danger. */ 'Sharp edges'),
  msg(/* A Danger. */ 'An armed stranger'),
  msg(/* A Danger. */ 'A twisted ankle'),
  msg(/* A Danger. */ 'Blinding dust'),
  msg(/* A Danger. */ 'A swinging load'),
  msg(/* A Danger. */ 'A narrow ledge'),
  msg(/* A Danger. */ 'A deafening noise'),
  msg(/* A Danger. */ 'A tight gap'),
  msg(/* A Danger. */ 'A bleeding wound'),
  msg(/* A Danger. */ 'Someone in a panic'),
  msg(/* A Danger. */ 'Shaking hands'),
  msg(/* A Danger. */ 'A heavy burden'),
  msg(/* A Danger. */ 'A frayed rope'),
  msg(/* A Danger. */ 'A wrong turn'),
  msg(/* A Danger. */ 'No place to hide'),
  msg(/* A Danger. */ 'A sudden blast'),
]);

export const SCENARIO_GOALS = builtIn('dd.aims', {
  escape: [
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Get out before the last road closes'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Reach high ground by dawn'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Get a signal to the outside'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Hold out until the boat comes'),
  ],
  defeat: [
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Kill it before it breeds'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Shut it down at the source'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Seal it in for good'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Starve it out'),
  ],
  subvert: [
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Lure it away from the town'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Turn it against itself'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Make it think we are dead'),
    msg(/* The table’s goal. Any “it” is the disaster. */ 'Strike a bargain with it'),
  ],
});

export const NEEDS = builtIn('dd.needs', [
  msg(/* A Need. It follows “Kit needs to”. */ 'Get across'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Force a way in'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Reach the others'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Find a light'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Drag someone clear'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Stay hidden'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Climb to safety'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Find out what happened'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Stop the bleeding'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Get back what was dropped'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Buy some time'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Get back out'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Call for help'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Block the way behind'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Win a stranger’s trust'),
  msg(/* A Need. It follows “Kit needs to”. */ 'Find supplies'),
]);

export const WAYS_OUT = builtIn('dd.ways', [
  msg(/* A way out. */ 'A forgotten passage'),
  msg(/* A way out. */ 'A signal from outside'),
  msg(/* A way out. */ 'A stranger who knows a way'),
  msg(/* A way out. */ 'A weakness in someone’s notes'),
  msg(/* A way out. */ 'A plan that failed once before'),
  msg(/* A way out. */ 'A deal with an enemy'),
  msg(/* A way out. */ 'A shelter that might hold'),
  msg(/* A way out. */ 'One huge distraction'),
  msg(/* A way out. */ 'Something broken that can be repaired'),
  msg(/* A way out. */ 'Going to where it all began'),
]);

export const OBSTACLES = builtIn('dd.obstacles', [
  msg(/* An Obstacle. Any “it” is the way out. */ 'It is badly damaged'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'The key is on a corpse'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'It is buried in wreckage'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'Someone else got there first'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'It takes two to work it'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'The way there is on fire'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'It makes a terrible noise'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'Nobody knows how it works'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'The chance will soon be gone'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'A part is missing'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'It is guarded'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'Someone we love is elsewhere'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'It cannot save all of us'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'The map is wrong'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'The way there has collapsed'),
  msg(/* An Obstacle. Any “it” is the way out. */ 'It means going back'),
]);

export const SCENES = builtIn('dd.scenes', [
  msg(/* Where a scene is set. */ 'A high place with a view'),
  msg(/* Where a scene is set. */ 'A dead end'),
  msg(/* Where a scene is set. */ 'A narrow crossing'),
  msg(/* Where a scene is set. */ 'The last safe corner'),
  msg(/* Where a scene is set. */ 'Where the supplies were kept'),
  msg(/* Where a scene is set. */ 'A hiding place, already taken'),
  msg(/* Where a scene is set. */ 'Somewhere completely dark'),
  msg(/* Where a scene is set. */ 'Where the wounded were brought'),
  msg(/* Where a scene is set. */ 'Out in the open'),
  msg(/* Where a scene is set. */ 'A place that was home'),
  msg(/* Where a scene is set. */ 'The lowest level'),
  msg(/* Where a scene is set. */ 'Back where we started'),
]);

/** Ideas that are made from the table's own words, through `filledIn`. Saves hold the placeholders' names too. */
export const MADE = builtIn('dd.made', {
  escape: [
    msg(/* A way out. */ 'A place that “{danger}” cannot reach'),
    msg(/* A way out. */ 'A hidden route around “{danger}”'),
  ],
  defeat: [msg(/* A way out. */ 'The one weakness of “{danger}”'), msg(/* A way out. */ 'A trap for “{danger}”')],
  subvert: [
    msg(/* A way out. */ 'A way to turn “{danger}” to our use'),
    msg(/* A way out. */ 'Someone who understands “{danger}”'),
  ],
  scene: msg(/* Where a scene is set. */ 'Where “{danger}” struck first'),
  need: msg(/* A Need. It follows “Kit needs to”. */ 'Save someone from “{danger}”'),
  danger: msg(/* A Danger. */ 'Someone fleeing “{danger}”'),
  tool: msg(/* A Tool. */ 'Protection from “{danger}”'),
  obstacle: msg(/* An Obstacle. */ 'It means facing “{danger}”'),
  goalScene: msg(/* Where a scene is set. */ 'Where {name} hopes to “{goal}”'),
  goalNeed: msg(/* A Need. It follows “Kit needs to”. */ 'Find a clue to {name}’s “{goal}”'),
  goalObstacle: msg(/* An Obstacle. */ '{name} would have to give up “{goal}”'),
  quality: msg(/* An Archetype, from a Quality such as Brave. */ 'The {best} One'),
  knack: msg(/* An Archetype, from a Knack such as Sailing or Knows the river. */ 'Expert: {best}'),
});
