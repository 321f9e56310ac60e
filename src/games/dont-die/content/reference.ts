import type { Topic } from '../../../engine';
import { msg } from '../../../engine';
import type { Owed } from '../rules/owed';
import type { View } from '../rules/view';
import { EXAMPLES } from './examples';
import { ARC_TOPICS } from './topics-arc';
import { BASIC_TOPICS } from './topics-basics';
import { CHALLENGE_TOPICS } from './topics-challenges';
import { VARIANT_TOPICS } from './topics-variants';

export const ORIGINAL = msg(
  'This is our summary. For the author’s own words, read N. Phillip Cole’s second playtest document for Don’t Die.',
);

export const CONTENT_NOTES = [
  msg('Characters die, often early, and another player tells how.'),
  msg('Disasters such as fire, flood and collapse, which someone here may have lived through.'),
  msg('Injury, panic, pursuit, and whatever Dangers the table invents.'),
  msg('Self-sacrifice, and drawing lots for who is left behind.'),
  msg('Characters can turn on each other. In Hardcore, the table plays on each character’s Fear.'),
];

export const TOPICS: Topic[] = [...BASIC_TOPICS, ...CHALLENGE_TOPICS, ...ARC_TOPICS, ...VARIANT_TOPICS].map(
  (topic) => ({ example: EXAMPLES[topic.id], ...topic }),
);

const TOPIC_OWED: Record<Owed, string> = {
  disaster: 'setup',
  cast: 'setup',
  play: 'challenge',
  intro: 'intros',
  result: 'outcome',
  growth: 'assets',
  point: 'point',
  danger: 'point',
  zero: 'point',
  tally: 'hardcore',
  'code-red': 'hardcore',
  option: 'survival',
  lives: 'survival',
  over: 'endings',
};

export const topicFor = ({ owed, rolls }: View): string => (rolls === 0 && owed === 'play' ? 'play' : TOPIC_OWED[owed]);
