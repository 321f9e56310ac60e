import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { isRefusal } from '../../../src/engine/game';
import { cuesOf, historyOf, labelOf, revealOf } from '../../../src/engine/history';
import { english } from '../../support/english';
import {
  ADA,
  arm,
  BLACK,
  BO,
  bunker,
  DEE,
  END_DAY,
  give,
  leave,
  linesIn,
  look,
  RED,
  restrain,
  sicken,
  starve,
  THEO,
  TURN_CARDS,
} from '../../support/gimme-shelter';
import { owed, rules, whim } from '../../support/gimme-shelter-bot';

/** Everything that the room can read, count or be asked. */
function publicFace(game) {
  const { steps } = game.timeline;
  const last = steps.at(-1);
  return {
    view: game.view('room'),
    summary: rules.summarise(game.state),
    entries: steps.length,
    history: historyOf(rules, [last], 'room'),
    label: labelOf(rules, last),
    cues: cuesOf(rules, last, 'room'),
    reveals: revealOf(rules, last),
  };
}

const decide = (game, command) => rules.decide(game.state, command, { chance: chanceFrom(game.seed), now: game.now });

/** A shot or a click, a draw from a deck, and the turn of the last cards all show a secret by right. */
const SHOWN = ['fired', 'clicked', 'event-drawn', 'affair-recast', 'pill-drawn', 'card-turned'];
const shownBy = (outcome) =>
  JSON.stringify(
    isRefusal(outcome)
      ? []
      : outcome.filter(({ type }) => SHOWN.includes(type)).map((event) => ({ ...event, from: 'secret' })),
  );

/** Closed books hide the shortfall too, so there the rations are decided in private. */
const inPrivate = ({ type }, closedBooks) =>
  type === 'look' || type === 'spend-pill' || (closedBooks && type === 'ration');

describe('two games that differ only in their secrets', () => {
  const tables = fc.record({ seed: fc.string(), players: fc.integer({ min: 2, max: 12 }), closedBooks: fc.boolean() });

  test.each([false, true])('show the room the same, until a secret is lawfully shown: tokens %s', (tokens) => {
    let compared = 0;
    const property = fc.property(tables, ({ seed, players, closedBooks }) => {
      const table = { players, tokens, closedBooks: closedBooks && !tokens };
      // Real tokens are laid out before everyone, so their deal is no secret.
      const hidden = tokens ? { ammo: 6 } : table.closedBooks ? { food: 9, medicine: 0 } : {};
      const one = bunker({ ...table, seed, ammo: 6, disaster: RED, duration: 'K', food: 30 });
      one.play(tokens ? look(THEO) : arm(ADA));
      const other = bunker({
        ...table,
        seed: `${seed}?`,
        ammo: 0,
        disaster: BLACK,
        duration: 'A',
        food: 30,
        ...hidden,
      });
      other.play(look(THEO));
      const random = chanceFrom(seed)('room');

      for (let turn = 0; turn < 80 && one.state.phase !== 'ending'; turn++) {
        const command = random.die(3) === 1 ? owed(other, random) : whim(one, random);
        const [mine, theirs] = [decide(one, command), decide(other, command)];
        if (shownBy(mine) !== shownBy(theirs)) {
          // Put the same card on both tables, so that the night can go on.
          if (command.type !== 'draw-event') continue;
          for (const game of [one, other]) game.add({ track: 'rules', events: mine });
        } else if (inPrivate(command, table.closedBooks) && (isRefusal(mine) || isRefusal(theirs))) {
          // Refused in private, for one of them at least. Moving ammo shows nothing, so the other may go ahead.
          const unseen = command.moves?.every(({ resource }) => resource === 'ammo');
          for (const game of [one, other])
            if (!unseen || isRefusal(game.attempt(command))) game.attempt(look(command.who ?? THEO));
        } else {
          const reasons = [one, other].map((game) => game.attempt(command).reason);
          expect(reasons[0]).toEqual(reasons[1]);
        }
        expect(JSON.stringify(publicFace(one))).toBe(JSON.stringify(publicFace(other)));
        compared++;
      }
    });
    fc.assert(property, { seed: 3, numRuns: 30, endOnFailure: true });
    expect(compared).toBeGreaterThan(1200);
  });

  test('open with the same history', () => {
    const one = bunker({ ammo: 5, disaster: RED, duration: 'K' }).play(leave(ADA), { type: 'shut-door', seen: true });
    const other = bunker({ ammo: 1, disaster: BLACK, duration: '2' }).play(leave(ADA), {
      type: 'shut-door',
      seen: true,
    });
    expect(linesIn(one)).toEqual(linesIn(other));
    expect(linesIn(one, 'all')).not.toEqual(linesIn(other, 'all'));
    expect(linesIn(bunker({ closedBooks: true, food: 1 }))).toEqual(linesIn(bunker({ closedBooks: true, food: 9 })));
  });
});

describe('a private look', () => {
  const cure = { use: 'treat', resource: 'medicine', from: 'store', to: BO };

  test.each([[[]], [[give('ammo', ADA)]], [[give('food', THEO), give('ammo', DEE), cure]]])(
    'leaves one entry and the same line, with moves %j',
    (moves) => {
      const game = bunker().play(sicken(BO), restrain(BO, ADA));
      const before = game.entries.length;
      expect(english(publicFace(game.play(look(THEO, ...moves))))).toMatchObject({
        entries: before + 1,
        history: [{ lines: ['Theo takes a private look.'] }],
        label: 'Theo’s private look',
        cues: [],
        reveals: 'seen',
      });
    },
  );

  test('is told in full once the game is over', () => {
    const game = bunker().play(look(THEO, give('ammo', ADA), give('ammo', ADA)));
    expect(linesIn(game, 'all').at(-1)).toBe('Theo takes a private look, and gives Ada 2 ammo from the store.');
  });
});

test('an empty pocket is a secret at a death, and not worth telling afterwards', () => {
  const game = bunker().play(sicken(ADA), END_DAY, starve(ADA), { type: 'judge', who: [ADA], dies: true });
  expect(linesIn(game, 'room').at(-1)).toBe('Ada dies of hunger. The store gets whatever was in Ada’s pocket.');
  expect(linesIn(game, 'all').at(-1)).toBe('Ada dies of hunger.');
});

describe('who sees what', () => {
  const seen = (game, viewer) => {
    const { cards, store, characters } = game.view(viewer);
    return [
      ...Object.keys(cards),
      ...Object.keys(store),
      ...characters.filter(({ pocket }) => pocket).map(({ id }) => id),
    ];
  };

  test.each([
    ['the room', 'room', ['food', 'medicine']],
    ['the deposed Prepper', { player: THEO }, ['duration', 'food', 'medicine', THEO]],
    ['the controller', { player: ADA }, ['food', 'medicine', 'ammo', ADA]],
    ['a guest', { player: BO }, ['food', 'medicine', BO]],
    ['a leaver', { player: DEE }, ['duration', 'disaster', 'food', 'medicine', DEE]],
  ])('%s', (_, viewer, secrets) => {
    expect(seen(bunker().play({ type: 'seize', who: ADA }, leave(DEE)), viewer)).toEqual(secrets);
  });

  test('closed books hide the store from all but its controller', () => {
    const game = bunker({ closedBooks: true });
    expect([seen(game, 'room'), seen(game, { player: BO })]).toEqual([[], [BO]]);
    expect([game.view().deal, game.view().marked]).toEqual([undefined, undefined]);
    expect(game.view({ player: THEO }).store).toEqual({ food: 20, medicine: 2, ammo: 2 });
  });

  test('the room sees it all once both cards are turned', () => {
    const game = bunker({ closedBooks: true }).play({ type: 'end-game' }, ...TURN_CARDS);
    expect(game.view('room')).toEqual(game.view('all'));
  });
});
