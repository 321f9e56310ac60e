import { type Message, msg } from '../../../engine';

export const theRuling = (): Message => msg(/* Follows “Undo”. */ 'the table ruling');
