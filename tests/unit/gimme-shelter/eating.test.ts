import { expect, test } from 'vitest';
import { tagsOf } from '../../../src/games/gimme-shelter/ui/bunker/tags';
import { english } from '../../support/english';
import { ADA, bunker, END_DAY, FEED_ALL, look, personIn } from '../../support/gimme-shelter';
import { scenario } from '../../support/scenario';

const FEED = { type: 'hand-over', to: ADA, resource: 'food' };

test('after the rations, food goes into the pocket and feeds nobody', () => {
  const game = bunker().play(END_DAY, FEED_ALL, FEED);
  expect(personIn(game, ADA)).toMatchObject({ plate: 0, pocket: { food: 1 } });
  scenario(game)
    .when(look(ADA, { use: 'eat', resource: 'food', from: ADA, to: ADA }))
    .thenRefused('too-late');
});

test('a tile says what someone still needs', () => {
  const game = bunker();
  const after = (command) => tagsOf(game.play(command).view(), personIn(game, ADA)).map(({ word }) => english(word));
  expect([{ type: 'rule-appetite', who: ADA, bug: true }, FEED, FEED].flatMap(after)).toEqual([
    'Needs 2',
    'Needs 1 more',
    'Has eaten',
  ]);
});
