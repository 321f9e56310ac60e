import { type Glossary, msg } from '../../../engine';
import { CHALLENGE_NAMES, KIND_NAMES, RESULT_NAMES } from './terms';

export const GLOSSARY = {
  archetype: {
    term: msg('Archetype'),
    meaning: msg(
      'What sums a character up, such as The Doctor. When it fits a Challenge, a die that shows its top face adds another die.',
    ),
    topic: 'challenge',
  },
  asset: {
    term: msg('Asset'),
    meaning: msg('Anything on a sheet that can add a die to a roll: a Quality, Knack, Tool, Goal or Failure.'),
    topic: 'assets',
  },
  blitz: {
    term: RESULT_NAMES.blitz,
    meaning: msg('Every Danger is beaten. The Need is met at no cost, and you gain a Charge.'),
    topic: 'outcome',
  },
  boon: {
    term: msg('Boon'),
    meaning: msg(
      'A reward for each score that a Blitz did not need. It buys a Charge, a new fact or a minute, or puts a Danger out of play.',
    ),
    topic: 'outcome',
  },
  challenge: {
    term: CHALLENGE_NAMES.plain,
    meaning: msg('One roll for a character’s life: a Need, and the Dangers in its way.'),
    topic: 'challenge',
  },
  challenger: {
    term: msg('Challenger'),
    meaning: msg('The player who sets a Challenge for someone else’s character. Anyone can, at any time.'),
    topic: 'hats',
  },
  charge: {
    term: msg('Charge'),
    meaning: msg(
      'A dot beside an Asset, earned by a Blitz. Burn one to reroll that die, or collect three to raise the Asset or gain a new one.',
    ),
    topic: 'assets',
  },
  clock: {
    term: msg('Clock'),
    meaning: msg(
      'The story’s minutes until things get worse. Bad rolls, refusals and new Assets use them up. Real time does not.',
    ),
    topic: 'point',
  },
  'code-red': {
    term: CHALLENGE_NAMES['code-red'],
    meaning: msg('In Hardcore, a Challenge at each Tension Point that cannot be refused. Only a Blitz survives it.'),
    topic: 'hardcore',
  },
  'core-danger': {
    term: msg('Core Danger'),
    meaning: msg('A lasting threat of this story. Every Challenge has at least as many as the Tension.'),
    topic: 'challenge',
  },
  danger: {
    term: msg('Danger'),
    meaning: msg('Something that could kill you in a Challenge. It takes one score to beat it.'),
    topic: 'challenge',
  },
  death: {
    term: RESULT_NAMES.death,
    meaning: msg(
      'No Danger is beaten. The character dies and the Need is lost for everyone. The player stays in the game.',
    ),
    topic: 'outcome',
  },
  devolve: {
    term: msg('Devolve'),
    meaning: msg('To lower an Asset’s die by one step: d10, d8, d6, d4, and then lost. Each step is one devolution.'),
    topic: 'assets',
  },
  doom: {
    term: msg('Doom'),
    meaning: msg('The loss that comes when Tension passes the number of players.'),
    topic: 'endings',
  },
  failure: {
    term: KIND_NAMES.failure,
    meaning: msg(
      'A Danger that you did not beat, marked on your sheet. From the second mark it is a die against that Danger.',
    ),
    topic: 'failures',
  },
  fear: {
    term: msg('Fear'),
    meaning: msg('In Hardcore, what a character dreads. When it applies, every Danger is 1 harder to beat.'),
    topic: 'hardcore',
  },
  final: {
    term: CHALLENGE_NAMES.final,
    meaning: msg(
      'The last roll, to reach a Survival Option. Meet its Need and have one survivor, and the game is won.',
    ),
    topic: 'survival',
  },
  goal: {
    term: KIND_NAMES.goal,
    meaning: msg('What a character wants besides staying alive. It adds its die when it drives them.'),
    topic: 'assets',
  },
  helper: {
    term: msg('Helper'),
    meaning: msg(
      'A character who lends one Asset to another’s roll. Each helper costs a minute after a Skate or a Death.',
    ),
    topic: 'challenge',
  },
  'hero-pool': {
    term: msg('Hero Pool'),
    meaning: msg('Shared dice that another player may give you after a roll. Whoever asks for one cannot have it.'),
    topic: 'hero',
  },
  sacrifice: {
    term: RESULT_NAMES.sacrifice,
    meaning: msg('A Death that still meets the Need, because someone gave a Hero die unrolled.'),
    topic: 'hero',
  },
  knack: {
    term: KIND_NAMES.knack,
    meaning: msg('An Asset that says what a character can do, such as Climbing.'),
    topic: 'assets',
  },
  lock: {
    term: msg('Locked Danger'),
    meaning: msg('A Core Danger that a Boon has put out of play, until the scene ends or someone dies.'),
    topic: 'outcome',
  },
  narrator: {
    term: msg('Narrator'),
    meaning: msg('The player whom the roller picks to tell what happens.'),
    topic: 'hats',
  },
  need: {
    term: msg('Need'),
    meaning: msg(
      'What a character must get done in a Challenge, such as crossing the bridge. A Blitz or a Skate meets it. A Death loses it for everyone.',
    ),
    topic: 'challenge',
  },
  obstacle: {
    term: msg('Obstacle'),
    meaning: msg(
      'Something in the way of a Survival Option. Clear it by making it the Need of a Challenge. Each one left at the end costs a life.',
    ),
    topic: 'survival',
  },
  pool: {
    term: msg('Pool'),
    meaning: msg('The dice that you roll: a free d6, at most one Asset of each kind, and one from each helper.'),
    topic: 'challenge',
  },
  quality: {
    term: KIND_NAMES.quality,
    meaning: msg('An Asset that says in one word what a character is, such as Stubborn.'),
    topic: 'assets',
  },
  scene: {
    term: msg('Scene'),
    meaning: msg('One stretch of the story. Whoever frames it says who is there, where it is and what is happening.'),
    topic: 'hats',
  },
  score: {
    term: msg('noun::Score'),
    meaning: msg(
      'A die that shows 4 or more. Each score beats one Danger. In Hardcore, a Danger may need a higher face.',
    ),
    topic: 'outcome',
  },
  'situational-danger': {
    term: msg('Situational Danger'),
    meaning: msg('A threat made up for one Challenge. It can come back, and may turn Core at a Tension Point.'),
    topic: 'challenge',
  },
  skate: {
    term: RESULT_NAMES.skate,
    meaning: msg(
      'Only some Dangers are beaten. The Need is met, but you lose minutes, devolve Assets and mark a Failure.',
    ),
    topic: 'outcome',
  },
  'survival-option': {
    term: msg('Survival Option'),
    meaning: msg('A way out of the disaster, and the only way to win. A Zero Challenge can reveal one.'),
    topic: 'survival',
  },
  tension: {
    term: msg('Tension'),
    meaning: msg(
      'How bad things are. It is the fewest Core Dangers in a Challenge, and the steps that a Skate or a refusal devolves. Above the number of players, it is Doom.',
    ),
    topic: 'point',
  },
  'tension-point': {
    term: msg('Tension Point'),
    meaning: msg(
      'What happens when the Clock reaches 0: Tension rises, the Clock resets, a Core Danger is added and a Zero Challenge follows.',
    ),
    topic: 'point',
  },
  theme: {
    term: msg(/* One of five phrases that a narrator can reach for. */ 'story::Theme'),
    meaning: msg('One of five themes to reach for when you narrate, such as “By a hair”.'),
    topic: 'play',
  },
  tool: {
    term: KIND_NAMES.tool,
    meaning: msg('An Asset that a character carries. It is free, but another player must give it.'),
    topic: 'assets',
  },
  zero: {
    term: CHALLENGE_NAMES.zero,
    meaning: msg('The Challenge at a Tension Point. If its Need is met, a Survival Option appears.'),
    topic: 'point',
  },
} satisfies Glossary;

export type TermId = keyof typeof GLOSSARY;
