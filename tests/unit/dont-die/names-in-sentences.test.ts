import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { historyOf, labelOf } from '../../../src/engine/history';
import { Playthrough } from '../../../src/engine/playthrough';
import { storyOf } from '../../../src/engine/story';
import { OPTION_IDS } from '../../../src/games/dont-die/rules/rule-set';
import { chronicleOf } from '../../../src/games/dont-die/ui/chronicle/chronicle';
import { rules, setup, step } from '../../support/dont-die-bot';
import { english } from '../../support/english';

const TYPED = [
  'name',
  'archetype',
  'best',
  'fear',
  'title',
  'genre',
  'place',
  'time',
  'where',
  'fresh',
  'need',
  'narration',
  'text',
];
const hebrew = (text) => (typeof text === 'string' ? `שם ${text}` : text.map(hebrew));

/** The command as a table that writes from right to left would give it, with every optional text typed. */
function inHebrew(command) {
  const filled = {
    ...command,
    ...(command.type === 'settle' && {
      narration: 'Told',
      boons: command.boons.map((boon) => ({ ...boon, text: 'So' })),
    }),
    ...(command.type === 'reveal-option' && { name: 'Way', obstacles: { p1: 'שם', p2: 'שם' } }),
    ...(command.terms && { terms: { ...command.terms, need: 'Need' } }),
  };
  const typed = (key, value) =>
    TYPED.includes(key) || (/^(player|danger|goal)$/.test(key) && !/^[pdc][\d.]+$/.test(value));
  return JSON.parse(JSON.stringify(filled), (key, value) =>
    typed(key, value) && typeof value !== 'boolean' ? hebrew(value) : value,
  );
}

function outsideIsolates(sentence) {
  const shorter = sentence.replace(/\u2068[^\u2068\u2069]*\u2069/g, '');
  return shorter === sentence ? sentence : outsideIsolates(shorter);
}

function sentencesOf(number) {
  const random = chanceFrom('names')(number);
  const options = OPTION_IDS.filter(() => random.die(2) === 1);
  const first = setup({ players: 3 + (number % 4), mode: number % 3 ? 'normal' : 'hardcore', intros: true, options });
  const game = new Playthrough(rules, `${number}`, 0).play(inHebrew(first));
  const refusals = [];
  const earlier = [];
  const table = {
    now: 0,
    get state() {
      return game.state;
    },
    attempt(command) {
      earlier.push(inHebrew(command));
      // A command from another moment is refused for all kinds of reasons.
      refusals.push(rules.decide(game.state, random.pick(earlier), { chance: chanceFrom(''), now: 0 }).reason);
      const outcome = game.attempt(earlier.at(-1));
      refusals.push(outcome.reason);
      return outcome;
    },
  };
  while (step(table, random));
  const { steps } = game.timeline;
  const { summary, cast, figures } = chronicleOf(storyOf(rules, game.timeline));
  return [
    ...refusals,
    ...historyOf(rules, steps, 'all').flatMap(({ chapter, lines }) => [chapter, ...lines]),
    ...steps.map((made) => labelOf(rules, made)),
    rules.summarise(game.state).progress,
    summary,
    ...cast.flatMap(({ role, fate }) => [role, fate]),
    ...figures.map(({ description }) => description),
  ]
    .filter(Boolean)
    .map(english);
}

test('right-to-left text is isolated in every line, label, refusal, summary and chronicle', () => {
  const sentences = Array.from({ length: 16 }, (_, number) => sentencesOf(number)).flat();
  expect(sentences.filter((sentence) => sentence.includes('שם')).length).toBeGreaterThan(3000);
  expect([...new Set(sentences.map(outsideIsolates).filter((rest) => rest.includes('שם')))]).toEqual([]);
});
