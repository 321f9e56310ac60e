import { msg } from '../../../../engine';
import type { Question } from '../../../../parts/report';
import type { View } from '../../rules/view';

const addsDice = ({ ruleSet }: View): boolean => ruleSet.burntCharge === 'adds-a-die';
const hasFactions = ({ ruleSet }: View): boolean => ruleSet.factions !== undefined;

const ABOUT_RIGHT = msg(/* An answer in the debrief. */ 'About right');
const TOO_FEW = msg(/* An answer in the debrief, about Obstacles. */ 'Too few');
const TOO_MANY = msg(/* An answer in the debrief, about Obstacles. */ 'Too many');
const YES_OR_NO = {
  yes: msg(/* An answer in the debrief. */ 'debrief::Yes'),
  unsure: msg(/* An answer in the debrief. */ 'Hard to say'),
  no: msg(/* An answer in the debrief. */ 'debrief::No'),
};
const CHARGES = {
  reroll: msg(/* An answer in the debrief. */ 'A reroll is better'),
  unsure: YES_OR_NO.unsure,
  'extra-die': msg(/* An answer in the debrief. */ 'An extra die is better'),
};

/** What the draft's author asks of playtesters. */
export const DEBRIEF: Question<View>[] = [
  {
    id: 'dice',
    asks: msg('How hard were the rolls?'),
    choices: {
      easy: msg(/* An answer in the debrief, about the dice. */ 'Too kind'),
      right: ABOUT_RIGHT,
      rough: msg(/* An answer in the debrief, about the dice. */ 'Too harsh'),
    },
  },
  {
    id: 'goals',
    asks: msg('How much did your Goals matter?'),
    choices: {
      little: msg(/* An answer in the debrief, about Goals. */ 'Too little'),
      right: ABOUT_RIGHT,
      much: msg(/* An answer in the debrief, about Goals. */ 'Too much'),
    },
  },
  {
    id: 'goal-obstacles',
    asks: msg('Each first Goal had two Obstacles. Was that a good number?'),
    choices: { few: TOO_FEW, right: ABOUT_RIGHT, many: TOO_MANY },
    applies: ({ ruleSet }) => ruleSet.goalObstacles === true,
  },
  {
    id: 'unfinished-business',
    asks: msg('Unachieved Goals were Dangers in the final Challenge. Would you keep that rule?'),
    choices: YES_OR_NO,
    applies: ({ ruleSet }) => ruleSet.goalsAreDangers,
  },
  {
    id: 'charges-reroll',
    asks: msg('A burnt Charge gave a reroll. Would an extra die be better?'),
    choices: CHARGES,
    applies: (view) => !addsDice(view),
  },
  {
    id: 'charges-add-dice',
    asks: msg('A burnt Charge gave an extra die. Would a reroll be better?'),
    choices: CHARGES,
    applies: addsDice,
  },
  {
    id: 'neighbours-only',
    asks: msg('Only the narrator’s neighbours added Obstacles. Did a way out get enough of them?'),
    choices: { few: TOO_FEW, right: ABOUT_RIGHT, many: TOO_MANY },
    applies: ({ ruleSet }) => ruleSet.obstaclesFrom === 'neighbours',
  },
  {
    id: 'factions-wanted',
    asks: msg('Would dealing each player a side have made for better rivalry?'),
    choices: YES_OR_NO,
    applies: (view) => !hasFactions(view),
  },
  { id: 'factions', asks: msg('Did having sides make for better rivalry?'), choices: YES_OR_NO, applies: hasFactions },
  {
    id: 'factions-secret',
    asks: msg('Next time, should the sides be secret?'),
    choices: YES_OR_NO,
    applies: hasFactions,
  },
  {
    id: 'faction-goals',
    asks: msg('Each first Goal served a side. Would you keep that rule?'),
    choices: YES_OR_NO,
    applies: (view) => hasFactions(view) && view.ruleSet.factionGoals === true,
  },
];
