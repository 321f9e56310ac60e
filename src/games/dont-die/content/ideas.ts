import { builtIn, msg } from '../../../engine';

export { DANGERS } from '../about';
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
  msg('A high-rise'),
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

export const SITUATIONAL_DANGERS = builtIn('dd.situational', [
  msg(/* A Danger. */ 'A jammed door'),
  msg(/* A Danger. */ 'A sheer drop'),
  msg(/* A Danger. */ 'Sparking cables'),
  msg(/* A Danger. */ 'A dying flashlight'),
  msg(/* A Danger. */ 'Slick footing'),
  msg(/* A Danger. */ 'A sagging ceiling'),
  msg(/* A Danger. */ 'Scalding steam'),
  msg(/* A Danger. */ 'A stranger with a gun'),
  msg(/* A Danger. */ 'A twisted ankle'),
  msg(/* A Danger. */ 'Blinding dust'),
  msg(/* A Danger. */ 'A swinging load'),
  msg(/* A Danger. */ 'A narrow ledge'),
  msg(/* A Danger. */ 'A screaming alarm'),
  msg(/* A Danger. */ 'Razor wire'),
  msg(/* A Danger. */ 'A strong current'),
  msg(/* A Danger. */ 'A crying child'),
  msg(/* A Danger. */ 'Rats'),
  msg(/* A Danger. */ 'A runaway truck'),
  msg(/* A Danger. */ 'A frayed rope'),
  msg(/* A Danger. */ 'A wrong turn'),
  msg(/* A Danger. */ 'Splintered floorboards'),
  msg(/* A Danger. */ 'A cornered animal'),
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
  msg(/* A Need. */ 'Get across'),
  msg(/* A Need. */ 'Get the door open'),
  msg(/* A Need. */ 'Reach the others'),
  msg(/* A Need. */ 'Find a light'),
  msg(/* A Need. */ 'Drag someone clear'),
  msg(/* A Need. */ 'Stay hidden'),
  msg(/* A Need. */ 'Get to the roof'),
  msg(/* A Need. */ 'Find out what happened'),
  msg(/* A Need. */ 'Fetch the medicine'),
  msg(/* A Need. */ 'Start the engine'),
  msg(/* A Need. */ 'Buy some time'),
  msg(/* A Need. */ 'Get back out'),
]);

export const WAYS_OUT = builtIn('dd.ways', [
  msg('A boat that still floats'),
  msg('An old service tunnel'),
  msg('A voice on the radio'),
  msg('A supply helicopter'),
  msg('The emergency shut-off'),
  msg('A weakness in the notes'),
  msg('The last train'),
  msg('A sealed shelter'),
  msg('A path over the ridge'),
  msg('Enough explosives'),
  msg('A deal with the enemy'),
  msg('A mothballed cable car'),
]);

export const OBSTACLES = builtIn('dd.obstacles', [
  msg(/* An Obstacle. “It” is the way out. */ 'It has no power'),
  msg(/* An Obstacle. “It” is the way out. */ 'The key is on a corpse'),
  msg(/* An Obstacle. “It” is the way out. */ 'It is under water'),
  msg(/* An Obstacle. “It” is the way out. */ 'Someone else got there first'),
  msg(/* An Obstacle. “It” is the way out. */ 'It takes two to work it'),
  msg(/* An Obstacle. “It” is the way out. */ 'The way there is on fire'),
  msg(/* An Obstacle. “It” is the way out. */ 'It makes a terrible noise'),
  msg(/* An Obstacle. “It” is the way out. */ 'Nobody knows the code'),
  msg(/* An Obstacle. “It” is the way out. */ 'It leaves within the hour'),
  msg(/* An Obstacle. “It” is the way out. */ 'A part is missing'),
  msg(/* An Obstacle. “It” is the way out. */ 'It is guarded'),
  msg(/* An Obstacle. “It” is the way out. */ 'Someone we love is elsewhere'),
  msg(/* An Obstacle. “It” is the way out. */ 'It will not take our weight'),
  msg(/* An Obstacle. “It” is the way out. */ 'The map is wrong'),
  msg(/* An Obstacle. “It” is the way out. */ 'The bridge to it is down'),
  msg(/* An Obstacle. “It” is the way out. */ 'It means going back inside'),
]);
