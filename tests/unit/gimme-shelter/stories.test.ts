import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { briefingFor, roomAdvice } from '../../../src/games/gimme-shelter/content/briefings';
import { builtInIdeas } from '../../../src/games/gimme-shelter/content/ideas';
import { openingOf } from '../../../src/games/gimme-shelter/rules/opening';
import { USUAL_OPTIONS } from '../../../src/games/gimme-shelter/rules/state';
import { dealBlanks, isFull, storyOf, textsOf } from '../../../src/games/gimme-shelter/rules/stories';
import { english } from '../../support/english';
import { ADA, BO, bunker, linesIn, nightOf, personIn, START_DAY, unopened } from '../../support/gimme-shelter';

const blank = (size) => ({ story: storyOf({}), traits: Array.from({ length: size }, () => []) });
const PREPPER = { traits: [[]] };
const draws = (seed = 0) => chanceFrom('stories')(seed);

test('any families of up to 20 people are dealt in full, with no repeat, and with relationships that fit', () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = draws(seed);
    const sizes = [];
    for (let left = 19; left > 0; left -= sizes.at(-1)) sizes.push(Math.min(left, random.die(1 + (seed % 5))));
    const ideas = builtInIdeas(random);
    const dealt = dealBlanks([...sizes.map(blank), PREPPER], ideas, random);
    const texts = dealt.flatMap(textsOf);
    expect([dealt.every(isFull), new Set(texts).size]).toEqual([true, texts.length]);
    sizes.forEach((size, at) => {
      const idea = ideas.find(({ relationship }) => relationship === dealt[at].story.relationship);
      expect(idea ? (idea.size ?? Math.max(2, size)) : 1).toBe(size);
    });
  }
});

const LARKS = { label: 'Larks', relationship: 'Twins', tie: 'Next door', attitude: 'Calm', traits: ['Hums', 'Naps'] };
const OWLS = {
  label: 'Owls',
  relationship: 'A band',
  tie: 'Lost',
  attitude: 'Loud',
  traits: ['Drums', 'Sings', 'Sulks'],
};

test('a ready family is dealt whole, to a family of its size, and blanks stay when the ideas run out', () => {
  const [pair, triad, late] = dealBlanks(
    [2, 3, 2].map(blank),
    [
      { ...LARKS, size: 2 },
      { ...OWLS, size: 3 },
    ],
    draws(),
  );
  expect(pair).toEqual({ story: storyOf(LARKS), traits: [['Hums'], ['Naps']] });
  expect(triad).toEqual({ story: storyOf(OWLS), traits: [['Drums'], ['Sings'], ['Sulks']] });
  expect(late).toEqual(blank(2));
});

test('what is written stays, and what is taken is not dealt', () => {
  const begun = { story: storyOf({ tie: 'Ours' }), traits: [['Mine'], []] };
  expect(dealBlanks([begun], [LARKS, OWLS], draws(), ['Twins'])).toEqual([
    { story: storyOf({ ...OWLS, tie: 'Ours' }), traits: [['Mine'], ['Drums']] },
  ]);
});

test('a character’s name, pronouns and family name can be set part by part, and go on to the next game', () => {
  const game = bunker().play(
    { type: 'set-persona', who: ADA, alias: ' Mrs  Pike ' },
    { type: 'set-persona', who: ADA, pronouns: 'she' },
    { type: 'set-family-story', who: ADA, label: 'The Pikes' },
    { type: 'set-family-story', who: BO, tie: 'Lost' },
  );
  expect(linesIn(game)).toContain('Ada plays Mrs Pike.');
  expect(game.attempt({ type: 'set-persona', who: ADA, alias: 'x'.repeat(61) }).refused).toBe('too-long');
  const again = unopened().play({ type: 'open', ...openingOf(game.state) });
  expect(personIn(again, ADA)).toMatchObject({ name: 'Ada', alias: 'Mrs Pike', pronouns: 'she' });
  expect(again.state.families[0]).toMatchObject({ label: 'The Pikes', tie: 'Lost' });
  expect(personIn(game.play({ type: 'set-persona', who: ADA, alias: '' }), ADA).alias).toBeUndefined();
});

test('a card lasts into the next day, unless it was skipped', () => {
  const night = () => nightOf('affair');
  expect(night().play(START_DAY).state.lastCard).toEqual(night().state.card);
  expect(night().play({ type: 'skip-event' }, START_DAY).state.lastCard).toBeUndefined();
});

test.each([
  ['tokens', 'show a bullet'],
  ['tokens', 'box with a lid'],
  ['cardsAtDoor', 'face down outside the door'],
  ['realCards', 'face down outside the door'],
  ['closedBooks', 'may count it'],
])('only with %s does the briefing say “%s”', (option, words) => {
  const said = (options) =>
    english([
      ...briefingFor('Theo', options)
        .flat()
        .map(({ text }) => text),
      ...roomAdvice(options),
    ]).join(' ');
  expect(said({ ...USUAL_OPTIONS, [option]: true })).toContain(words);
  expect(said(USUAL_OPTIONS)).not.toContain(words);
});
