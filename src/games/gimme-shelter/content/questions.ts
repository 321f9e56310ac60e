import { type Message, msg } from '../../../engine';
import { ATTITUDES, RELATIONSHIPS, TIES, TRAITS } from './ideas';

export interface Question {
  asks: Message;
  hint: Message;
  ideas: readonly string[];
  /** How long the room gets to talk it over. */
  seconds: number;
}

/** What every family settles before play, in the order of asking. */
export const QUESTIONS = {
  names: {
    asks: msg('What are your characters called?'),
    hint: msg('Your own name will do. Add pronouns if you like.'),
    ideas: [],
    seconds: 45,
  },
  relationship: {
    asks: msg('What are you to each other?'),
    hint: msg('A family is anyone who came in together.'),
    ideas: RELATIONSHIPS,
    seconds: 45,
  },
  tie: {
    asks: msg('How do you know the Prepper?'),
    hint: msg('Why did that door open for you?'),
    ideas: TIES,
    seconds: 45,
  },
  attitude: {
    asks: msg('How do you feel about being here?'),
    hint: msg('One mood for the whole family.'),
    ideas: ATTITUDES,
    seconds: 45,
  },
  traits: {
    asks: msg('What is each of you like?'),
    hint: msg('Give yourself one trait, and one to each relative. Anyone may turn one down.'),
    ideas: TRAITS,
    seconds: 90,
  },
} satisfies Record<string, Question>;
