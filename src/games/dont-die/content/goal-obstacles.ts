import { builtIn } from '../../../engine/built-in';
import { msg } from '../../../engine/message';

/** Ideas for what stands in the way of a first Goal, whatever the Goal is. */
export const GOAL_OBSTACLES = builtIn('dd.goal-obstacles', [
  msg(/* An Obstacle to a Goal. */ 'It means turning back'),
  msg(/* An Obstacle to a Goal. */ 'The only witness will not talk'),
  msg(/* An Obstacle to a Goal. */ 'A locked door is in the way'),
  msg(/* An Obstacle to a Goal. */ 'Someone wants the opposite'),
  msg(/* An Obstacle to a Goal. */ 'There are no more clues'),
  msg(/* An Obstacle to a Goal. */ 'It cannot be done alone'),
  msg(/* An Obstacle to a Goal. */ 'Something vital was left behind'),
  msg(/* An Obstacle to a Goal. */ 'Nobody believes the story'),
  msg(/* An Obstacle to a Goal. */ 'An old debt comes first'),
  msg(/* An Obstacle to a Goal. */ 'It lies where the disaster is worst'),
  msg(/* An Obstacle to a Goal. */ 'A stranger needs help first'),
  msg(/* An Obstacle to a Goal. */ 'It means breaking a promise'),
  msg(/* An Obstacle to a Goal. */ 'The directions were a lie'),
  msg(/* An Obstacle to a Goal. */ 'Someone is always watching'),
  msg(/* An Obstacle to a Goal. */ 'An old wound has opened'),
  msg(/* An Obstacle to a Goal. */ 'A secret must come out first'),
  msg(/* An Obstacle to a Goal. */ 'The short way has collapsed'),
  msg(/* An Obstacle to a Goal. */ 'A rival has a head start'),
]);
