import { builtIn } from '../engine/built-in';
import { msg } from '../engine/message';

/** What the app itself puts in a game's row. Home loads these, so it can word any row. */
export const ROW_TEXTS = builtIn('row', {
  branch: msg(/* Names a copy of a game that goes on from a chapter, such as “Day 3”. */ '{title} (from {chapter})'),
  recovered: msg(/* Names what could be read of a damaged game. */ '{title} (recovered)'),
  imported: msg(/* Names a game that is kept beside another version of itself. */ '{title} (imported copy)'),
  damaged: msg('A damaged game'),
  unknownProgress: msg(/* In place of how far a damaged game has got. */ 'Open it to see'),
});
