import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { historyOf, labelOf } from '../../../src/engine/history';
import { Timeline } from '../../../src/engine/timeline';
import { STAGES } from '../../../src/games/gimme-shelter/about';
import { RESOURCES } from '../../../src/games/gimme-shelter/rules/fields';
import { isPresent } from '../../../src/games/gimme-shelter/rules/people';
import { holdersNeeded, holdersOf } from '../../../src/games/gimme-shelter/rules/restraint';
import { english } from '../../support/english';
import { begin, botGames, rules, step } from '../../support/gimme-shelter-bot';

const GAMES = botGames(40);
const STEPS = GAMES.flatMap(({ timeline }) => timeline.steps);

const inAll = (state, resource) =>
  state.characters.reduce((sum, { pocket }) => sum + pocket[resource], state.store[resource]);

/** What an event says that it adds to the world, or takes from it. */
function declared(event, before, resource) {
  const only = (which, amount) => (resource === which ? amount : 0);
  const says = {
    dealt: () => event[resource],
    rationed: () => only('food', -event.meals.reduce((sum, { food }) => sum + food, 0)),
    treated: () => only('medicine', -1),
    fired: () => only('ammo', -1),
    looked: () => -event.moves.filter((move) => move.use !== 'give' && move.resource === resource).length,
    unseated: () => -before.characters.find(({ id }) => id === event.who).pocket[resource],
    'handed-over': () => only('food', event.eaten ? -1 : 0),
    'body-used': () => only('food', event.food),
    'pill-spent': () => -event.destroyed[resource],
    'event-played': () => event.change[resource],
    'supplies-ruled': () => event.change[resource],
  };
  return before.options.tokens ? 0 : (says[event.type]?.() ?? 0);
}

test('resources never appear, vanish or go below 0, except by an event that says so', () => {
  const wrong = [];
  for (const { entry, before } of STEPS) {
    entry.events.reduce((state, event) => {
      const after = rules.evolve(state, event);
      const adds = (resource) => inAll(after, resource) === inAll(state, resource) + declared(event, state, resource);
      const held = [after.store, ...after.characters.map(({ pocket }) => pocket)].flatMap(Object.values);
      if (!RESOURCES.every(adds) || Math.min(...held, after.marked, after.store.food - after.marked) < 0)
        wrong.push(event);
      return after;
    }, before);
  }
  expect(wrong).toEqual([]);
});

test('a game can always go on to its end, with a controller inside and every hold strong enough', () => {
  const broken = STEPS.flatMap(({ after: state }) => {
    const controller = state.characters.find(({ id }) => id === state.control.who);
    const held = state.characters.filter(({ heldBy }) => heldBy.length > 0);
    const holders = held.flatMap(({ heldBy }) => heldBy);
    const facts = {
      controllerInside: state.control.who === undefined || isPresent(controller),
      holdsStrong: held.every((one) => isPresent(one) && holdersOf(state, one).length >= holdersNeeded(one)),
      oneHoldEach: new Set(holders).size === holders.length,
      holdersAble: held.flatMap((one) => holdersOf(state, one)).length === holders.length,
      clockByDay: (state.clock !== undefined) === (state.phase === 'day'),
    };
    return Object.keys(facts).filter((fact) => !facts[fact]);
  });
  expect(broken).toEqual([]);
  for (const { state } of GAMES) expect(rules.summarise(state)).toMatchObject({ finished: true, holdsSecrets: false });
});

test.each([...[2, 3, 5, 8, 12, 20].map((players) => [players, false]), [3, true], [9, true], [20, true]])(
  'undo then redo changes nothing, and the log folds to the live state: %i players, tokens %s',
  (players, tokens) => {
    const options = {
      realCards: players % 2 === 1,
      closedBooks: players > 4,
      tokens,
      cardsAtDoor: tokens && players > 9,
    };
    const game = begin({ seed: `undo ${players}`, players, ...options });
    const random = chanceFrom(game.seed)('bot');
    while (step(game, random)) {
      if (!game.timeline.toUndo('rules')) continue;
      const { state } = game;
      expect(game.undo().redo().state).toEqual(state);
      if (random.die(8) === 1) game.undo();
    }
    expect(new Timeline(rules, JSON.parse(JSON.stringify(game.entries))).state).toEqual(game.state);
  },
);

test('every step has its own undo label, and history reads as whole sentences', () => {
  const named = STEPS.filter(({ entry }) => entry.track !== 'noises');
  expect(named.filter((one) => english(labelOf(rules, one)) === 'the last step').map(({ entry }) => entry)).toEqual([]);
  const lines = ['room', 'all']
    .flatMap((viewer) => english(historyOf(rules, STEPS, viewer)))
    .flatMap((item) => item.lines);
  expect(lines.filter((line) => !/^[A-Z0-9].*\.$/.test(line) || /undefined|NaN|Someone/.test(line))).toEqual([]);
});

test('a summary and a chapter, which are stored, hold only ids that home can word', () => {
  const stored = STEPS.flatMap(({ after }) => [rules.summarise(after).progress, rules.chapter(after)]);
  const subtitles = STEPS.flatMap(({ after }) => rules.summarise(after).subtitle || []);
  expect(new Set([...stored, ...subtitles].map(({ id }) => id))).toEqual(new Set(Object.values(STAGES)));
  expect(
    stored.flatMap(({ values = {} }) => Object.values(values)).filter((value) => !Number.isInteger(value)),
  ).toEqual([]);
});
