import { describe, expect, onTestFinished, test } from 'vitest';
import { Timeline } from '../../../src/engine/timeline';
import { STOCK_CONCEPTS } from '../../../src/games/dont-die/content/scenarios';
import { PRICES } from '../../../src/games/dont-die/rules/assets';
import { rules } from '../../../src/games/dont-die/rules/game';
import { MODE_RULES, OPTION_RULES, STARTING_DICE } from '../../../src/games/dont-die/rules/rule-set';
import { BO, gameOf, OTIS, roll, ruleAsset, SON, settle, VERA } from '../../support/dont-die';
import { expectSameHistory, expectSameViews, frozenViews } from '../../support/frozen-views';

const asFrozen = ({ ruleSet, point, told, spotlight, ...view }) => ({
  ...view,
  ways: ruleSet,
  point: point && { ...point, rolls: undefined },
});

function expectAsFrozen(save) {
  expectSameViews(rules, save, asFrozen);
  expectSameHistory(rules, save);
}

test.each(frozenViews('dont-die'))('$name gives each viewer the facts that it always did', expectAsFrozen);

/** Changes every rule table for the rest of the test, as a later release might. */
function changeTheRules() {
  const change = (table, changes) => {
    const was = { ...table };
    Object.assign(table, changes);
    onTestFinished(() => void Object.assign(table, was));
  };
  const other = {
    clockStart: 9,
    assetsForMinutes: false,
    fears: false,
    pointSteps: ['zero'],
    obstaclesFrom: 'neighbours',
    lastDitch: true,
    burntCharge: 'adds-a-die',
    goalsAreDangers: true,
    newCharacters: true,
  };
  change(MODE_RULES, { normal: other, hardcore: other });
  change(
    OPTION_RULES,
    Object.fromEntries(Object.keys(OPTION_RULES).map((option) => [option, { goalsAreDangers: false }])),
  );
  change(STARTING_DICE, { best: 8, goal: 6, gained: 4, hero: 10 });
  change(PRICES, { 6: 1, 8: 2 });
}

describe('once the rule tables have changed', () => {
  test('a new game follows them', () => {
    changeTheRules();
    const { clock, heroPool, characters } = gameOf().view();
    expect([clock, heroPool[0], characters[0].assets.map(({ sides }) => sides)]).toEqual([9, 10, [8, 6]]);
  });

  test.each(frozenViews('dont-die'))('$name still gives the same facts', (save) => {
    changeTheRules();
    expectAsFrozen(save);
  });

  test('a game keeps the rules that it was played by, whichever they were', () => {
    const today = structuredClone({ MODE_RULES, OPTION_RULES, STARTING_DICE });
    changeTheRules();
    const game = gameOf([
      { type: 'give-tool', who: VERA, by: BO, name: 'Rope' },
      { type: 'rule-new-asset', who: OTIS, kind: 'knack', name: 'Rowing' },
      { type: 'join', name: 'Zed', concept: STOCK_CONCEPTS[9] },
      { type: 'switch-option', option: 'last-ditch', on: true },
      ruleAsset(SON, { charges: 2 }),
      roll([4, 4], { own: [SON] }),
      settle(),
      { type: 'branch-asset', kind: 'knack', name: 'Wading' },
    ]);
    Object.assign(MODE_RULES, today.MODE_RULES);
    Object.assign(OPTION_RULES, today.OPTION_RULES);
    Object.assign(STARTING_DICE, today.STARTING_DICE);
    expect(new Timeline(rules, game.entries).state).toEqual(game.state);
  });
});
