import { expect, test } from 'vitest';
import { GLOSSARY } from '../../../src/games/dont-die/content/glossary';
import { TOPICS } from '../../../src/games/dont-die/content/reference';
import { assetOf } from '../../../src/games/dont-die/rules/lookup';
import { doomLimit } from '../../../src/games/dont-die/rules/seats';
import { standingOf } from '../../../src/games/dont-die/rules/survival';
import { verdictOf } from '../../../src/games/dont-die/rules/verdict';
import {
  ADA,
  BO,
  COLD,
  gameOf,
  HANDS,
  kill,
  LOOTERS,
  meters,
  OTIS,
  obstacles,
  roll,
  ruleAsset,
  SON,
  settle,
  terms,
  VERA,
  WATER,
  WIRES,
  WITH_OPTION,
} from '../../support/dont-die';
import { english } from '../../support/english';

const verdict = ({ state }) => verdictOf(state, state.challenge);
const accepts = (game, command) => Array.isArray(game.attempt(command));
const skate = (devolve = [SON]) => [
  roll([2, 7], { own: [HANDS] }),
  settle({ wishes: [WATER], failure: WIRES, devolve }),
];
const capital = (word) => word[0].toUpperCase() + word.slice(1);

// Each plays its topic's example, and returns what the text must then say.
const PLAYED = {
  play: () => [`falls from 12 to ${gameOf(skate()).state.clock}`],
  hats() {
    expect(accepts(gameOf(), roll([4], { challenger: BO }))).toBe(true);
    expect(accepts(gameOf(), roll([4], { challenger: ADA }))).toBe(false);
    return ['could not have challenged his own'];
  },
  setup() {
    const { state } = gameOf();
    const [best, goal] = state.characters[0].assets;
    return [
      `${state.dangers.length} Core Dangers and ${state.heroPool.length} Hero dice`,
      `lost at Tension ${doomLimit(state) + 1}`,
      `${english(best.name)} at d${best.sides}`,
      `“${english(goal.name)}” at d${goal.sides}`,
    ];
  },
  intros() {
    const intro = roll([4, 4], { kind: 'intro', dangers: [WATER], fresh: ['Panic'], own: [HANDS] });
    const { state } = gameOf([intro, settle()], { intros: true });
    const next = state.characters.find(({ id }) => id === state.intros[0]);
    return [`${state.dangers.at(-1).name} stays`, `is for ${next.name}`];
  },
  assets() {
    const game = gameOf([
      { type: 'buy-asset', who: VERA, kind: 'knack', name: 'Rowing', sides: 6 },
      { type: 'give-tool', who: VERA, by: BO, name: 'Rope' },
    ]);
    const { clock } = game.state;
    game.play(ruleAsset('c1.3', { charges: 2 }), roll([4, 4], { own: ['c1.3'] }), settle(), { type: 'raise-asset' });
    return [`from 12 to ${clock}`, `raises it to d${assetOf(game.state, 'c1.3').sides}`];
  },
  failures() {
    const game = gameOf(skate());
    const die = () => assetOf(game.state, 'c1.3').sides;
    expect(die()).toBeUndefined();
    game.play(...skate());
    const second = die();
    game.play(ruleAsset('c1.3', { marks: 4 }), roll([6]));
    game.play(settle({ wishes: [WATER], failure: WIRES, devolve: [HANDS] }));
    return [`has a d${second}`, `fifth mark makes it a d${die()}`];
  },
  challenge() {
    const tense = () => gameOf([meters({ tension: 2 })]);
    const core = [WATER, WIRES, LOOTERS, COLD];
    const allowed = [1, 2, 3, 4, 5].filter((count) =>
      accepts(tense(), roll([4], { dangers: core.slice(0, count), fresh: count > 4 ? ['Rats'] : [] })),
    );
    const { clock } = tense().play({ type: 'refuse', terms: terms(), devolve: [SON, SON] }).state;
    const { dice } = tense().play(roll([1, 1, 2], { own: [HANDS], lent: ['c2.2'] })).state.challenge;
    expect(dice.map(({ sides }) => sides)).toEqual([6, 10, 8]);
    return [`${allowed[0]} to ${allowed.at(-1)} Dangers`, `2 devolutions and ${12 - clock} minute`];
  },
  outcome() {
    const [blitz, some, none] = [
      [4, 9, 5],
      [2, 7, 3],
      [1, 3, 2],
    ].map((faces) => verdict(gameOf([roll(faces, { own: [HANDS, SON] })])));
    return [
      `4, 9 and 5 is a ${capital(blitz.result)} with ${blitz.boons} Boon, and she may move the Clock by ${blitz.swing}`,
      `2, 7 and 3 is a ${capital(some.result)} that costs ${some.minutesLost} minute`,
      `1, 3 and 2 is a ${capital(none.result)} that costs ${none.minutesLost} minutes`,
    ];
  },
  hero() {
    const game = gameOf([roll([1, 2], { own: [HANDS] }), { type: 'offer-hero-die', by: BO, sides: 6, faces: [3] }]);
    const { result, boons } = verdict(game);
    return [`a ${capital(result)} with ${boons} Boon`, `from 4 dice to ${game.state.heroPool.length}`];
  },
  point() {
    const game = gameOf([meters({ clock: 1 }), roll([1]), settle()]);
    const { clock } = game.state;
    const { state } = game.play({ type: 'raise-tension' }, { type: 'add-core-danger', name: 'Fire' });
    return [
      `stops at ${clock}`,
      `rises to ${state.tension}`,
      `back to ${state.clock}`,
      `makes ${state.dangers.length}`,
    ];
  },
  survival() {
    const game = gameOf([WITH_OPTION]);
    const [option] = game.state.survival;
    const { toClear } = standingOf(game.state, option);
    game.play(
      ...obstacles('cleared', 'cleared'),
      roll([4, 4], { kind: 'final', option: 'o1', own: [HANDS] }),
      settle(),
    );
    const { lives } = game.state.finale;
    expect(game.play({ type: 'pay-lives', volunteers: [OTIS] }).state.ending).toBe('won');
    return [`${option.obstacles.length} Obstacles, so ${toClear} must`, `costs ${lives} life`];
  },
  endings() {
    const { state } = gameOf([kill(OTIS), meters({ tension: 4, clock: 0 }), { type: 'raise-tension' }]);
    return [`rises to ${state.tension}, and the game ends in ${capital(state.ending)}`];
  },
  hardcore() {
    const game = gameOf(
      [{ type: 'rule-danger', danger: WATER, tallies: 2 }, roll([4, 6, 5], { fear: true, own: [HANDS, SON] })],
      { mode: 'hardcore' },
    );
    const [water, wires] = game.state.challenge.threats;
    expect(verdict(game).unbeaten).toEqual([WATER]);
    return [`needs ${water.difficulty} to beat it, and ${wires.difficulty} to`, `a ${capital(verdict(game).result)}`];
  },
  options() {
    const game = gameOf([roll([1, 2], { own: [HANDS] }), { type: 'last-ditch', asset: HANDS }], {
      options: ['last-ditch'],
    });
    expect(assetOf(game.state, HANDS).lost).toBe(true);
    return [`becomes a ${capital(verdict(game).result)}`];
  },
  rulings() {
    const game = gameOf(skate());
    const { clock } = game.state;
    expect(assetOf(game.play(meters({ clock: 12 })).state, 'c1.3').marks).toBe(1);
    return [`from ${clock} to ${game.state.clock}`];
  },
};

test.each(TOPICS)('the example of $id is what the rules do', ({ id, example }) => {
  for (const fact of PLAYED[id]()) expect(english(example)).toContain(fact);
});

test('every term leads to a topic', () => {
  for (const { topic } of Object.values(GLOSSARY)) expect(TOPICS.map(({ id }) => id)).toContain(topic);
});
