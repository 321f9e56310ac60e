import { builtIn } from '../../engine/built-in';
import { listed, msg } from '../../engine/message';

export const ABOUT = {
  id: 'gimme-shelter',
  title: 'Gimme Shelter',
  pitch: msg('A sealed door, a shrinking larder, and a neighbour who is quite sure that the world has ended. Has it?'),
  authors: listed(['Rebecca Wigandt', 'Jeff Dieterle']),
  players: msg('2 to 20 players'),
  accent: { bright: '#ffc21a', deep: '#6f4c00' },
};

/** How far a game has got. Summary rows and the notes of branches store these ids. */
export const STAGES = builtIn('gs.stages', {
  before: msg(/* The part of a game before its first day. */ 'Before the door shuts'),
  day: msg('Day {day}'),
  paused: msg('Day {day}, paused'),
  night: msg('Night {day}'),
  end: msg(/* The last part of a game. */ 'The end'),
  over: msg('Ended on day {day}: {count, plural, other {# of {total} lived}}'),
  whose: msg(/* Beside a game’s title. {name} is the Prepper. */ '{name}’s bunker'),
});
