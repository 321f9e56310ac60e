import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { cuesOf, historyOf, labelOf } from '../../../src/engine/history';
import { Playthrough } from '../../../src/engine/playthrough';
import { storyOf } from '../../../src/engine/story';
import { checkPill } from '../../../src/games/gimme-shelter/rules/pill';
import { chronicle } from '../../../src/games/gimme-shelter/ui/paper/chronicle';
import { english } from '../../support/english';
import { rules, step, whim } from '../../support/gimme-shelter-bot';

const NAMES = ['שרה', 'ليلى', 'דוד 2', 'عمر!', 'נועה', 'زهرا', 'יוסי', 'حسن'];
const OWN = { id: 'own', title: 'ארגז', text: '', change: { food: 1, medicine: 0, ammo: 0 } };

/** Whether right-to-left text stands outside every pair of isolating marks. */
function isLoose(sentence) {
  const shorter = sentence.replace(/\u2068[^\u2068\u2069]*\u2069/g, '');
  return shorter === sentence ? /[\u0590-\u06ff\u2068\u2069]/.test(sentence) : isLoose(shorter);
}

function sentencesOf(players) {
  const names = NAMES.slice(0, players);
  const game = new Playthrough(rules, `names ${players}`, 0).play(
    { type: 'open', names, prepper: names[0], traits: [{ of: names[1], text: 'נוחר' }], options: { ownCards: [OWN] } },
    { type: 'deal' },
    { type: 'rename', who: 'p2', name: 'מרים' },
    { type: 'add-player', name: 'سمير' },
    { type: 'vote', motion: { kind: 'other', question: 'לשיר?' }, ayes: 1, noes: 0 },
  );
  const random = chanceFrom(game.seed)('bot');
  const world = { chance: chanceFrom(game.seed), now: 0 };
  const said = [];
  while (step(game, random)) {
    for (const { banner } of cuesOf(rules, game.timeline.steps.at(-1), 'room'))
      said.push(banner?.words, banner?.sequel);
    said.push(checkPill(game.state)?.reason, rules.summarise(game.state).progress);
    for (let tries = 0; tries < 10; tries++) said.push(rules.decide(game.state, whim(game, random), world).reason);
  }
  const { steps } = game.timeline;
  const { headline, summary, cast, figures } = chronicle(storyOf(rules, game.timeline));
  return [
    ...said,
    ...steps.map((one) => labelOf(rules, one)),
    ...['room', 'all'].flatMap((viewer) => historyOf(rules, steps, viewer).flatMap(({ lines }) => lines)),
    ...[
      headline,
      summary,
      ...cast.flatMap(({ role, fate }) => [role, fate]),
      ...figures.map(({ description }) => description),
    ],
  ].filter(Boolean);
}

test('right-to-left text is isolated in every sentence of a game', () => {
  const sentences = [2, 3, 4, 5, 6, 7, 8].flatMap(sentencesOf).map(english);
  expect(sentences.filter((sentence) => sentence.includes('\u2068')).length).toBeGreaterThan(1000);
  expect([...new Set(sentences.filter(isLoose))]).toEqual([]);
});
