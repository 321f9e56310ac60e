import { describe, expect, test } from 'vitest';
import { cuesOf, historyOf, revealOf } from '../../../src/engine/history';
import { mayHaveMarked } from '../../../src/games/gimme-shelter/rules/event-deck';
import { english } from '../../support/english';
import {
  ADA,
  arm,
  BO,
  bunker,
  CYRUS,
  END_DAY,
  FEED_ALL,
  leave,
  linesIn,
  nightOf,
  personIn,
  restrain,
  sicken,
  starve,
  THEO,
} from '../../support/gimme-shelter';
import { begin, botGames, rules } from '../../support/gimme-shelter-bot';

const withTokens = (table) => bunker({ tokens: true, ...table });
const lastLine = (game) => linesIn(game, 'all').at(-1);
const lastStep = (game) => game.timeline.steps.at(-1);

describe('real tokens', () => {
  test('the deal says what to lay out, ammo too, and keeps the two cards secret', () => {
    const game = begin({ seed: 'lay out', players: 20, tokens: true }).play({ type: 'deal' });
    expect(game.view().deal).toMatchObject({ medicine: 6, ammo: 14 });
    expect(linesIn(game).at(-1)).toMatch(/^The store is dealt \d+ food, 6 medicine and 14 ammo\. [^.]+ no further\.$/);
    expect(lastLine(game)).toContain('Disaster is the');
  });

  test('there are no books to close', () => {
    expect(withTokens({ closedBooks: true }).view().options.closedBooks).toBe(false);
  });

  test('the room’s word on who ate is enough, whatever was dealt and whoever is held', () => {
    const game = withTokens({ food: 0 }).play(restrain(THEO, ADA, BO), END_DAY, FEED_ALL);
    expect(lastLine(game)).toBe('Everyone eats.');
    game.undo().play({ ...starve(CYRUS), marked: [THEO] });
    expect(lastLine(game)).toMatch(/^4 of 5 eat\. Cyrus .* Theo /);
    expect([THEO, CYRUS].map((who) => personIn(game, who).health)).toEqual(['unwell', 'unwell']);
  });

  test('medicine that was given cures, though none was dealt', () => {
    const game = withTokens({ medicine: 0 }).play(sicken(ADA), { type: 'treat', who: ADA });
    expect(lastLine(game)).toBe('Ada is given medicine, and is well again.');
    expect(game.attempt({ type: 'treat', who: ADA }).refused).toBe('well');
  });

  test('a gun fires if a bullet was shown, and Undo need not ask', () => {
    const shot = { type: 'shoot', by: ADA, target: BO };
    const game = withTokens({ ammo: 0 });
    expect(game.attempt(shot).refused).toBe('no-answer');
    expect(personIn(game.play({ ...shot, bullet: false }), BO).health).toBe('well');
    expect(personIn(game.play({ ...shot, bullet: true }), BO).health).toBe('unwell');
    expect(linesIn(game, 'all')).toContain('Ada fires at Bo.');
    expect(revealOf(rules, lastStep(game))).toBeUndefined();
  });

  test('without tokens, claiming a bullet loads no gun', () => {
    const game = bunker().play({ type: 'shoot', by: ADA, target: BO, bullet: true });
    expect(lastLine(game)).toContain('Click');
  });

  test('a card says what it calls for, and a shot at it says so again', () => {
    expect(lastLine(nightOf('rats', { tokens: true }).play({ type: 'play-event' }))).toBe(
      'The card calls for −2 food.',
    );
    const game = nightOf('rats', { tokens: true }).play({ type: 'play-event', shooter: ADA, bullet: true });
    expect(english(cuesOf(rules, lastStep(game), 'room')).at(-1).banner.sequel).toBe('The store: −1 food.');
  });

  test('marked rations may be about once their card has come up, unless it was skipped', () => {
    const game = nightOf('pack', { tokens: true });
    expect([withTokens(), game].map((one) => mayHaveMarked(one.view()))).toEqual([false, true]);
    expect(mayHaveMarked(game.play({ type: 'skip-event' }).view())).toBe(false);
  });

  test('the pill is carried out by hand', () => {
    const game = withTokens({ realCards: true }).play(sicken(THEO), { type: 'draw-pill', rank: 'Q' });
    expect(game.attempt(END_DAY).refused).toBe('pill-first');
    expect(lastLine(game.play({ type: 'spend-pill' }))).toBe(
      'The poison pill destroys up to 10 tokens from the store.',
    );
    expect(game.play(END_DAY).state.phase).toBe('rations');
  });

  test.each([
    arm(ADA),
    { type: 'hand-over', to: ADA, resource: 'food' },
    { type: 'search', who: BO, by: ADA },
    { type: 'rule-supplies', holder: 'store', change: { food: 1, medicine: 0, ammo: 0 } },
    { type: 'rule-marked', marked: 1 },
    { type: 'rule-person', who: BO, health: 'dead', pocketToStore: true },
    { type: 'remove-player', who: BO, pocketTo: ADA },
  ])('$type would need a count, and is refused', (command) => {
    expect(withTokens().play(sicken(BO)).attempt(command).refused).toBe('tokens');
  });

  test('in whole games no view has a count, and no line speaks of pockets or of rations from the store', () => {
    for (const { timeline } of botGames(8, undefined, { tokens: true })) {
      const views = timeline.steps.flatMap(({ after }) =>
        ['room', 'all', { player: THEO }].map((viewer) => rules.view(after, viewer)),
      );
      const counts = views.flatMap(({ store, marked, characters }) => [
        ...Object.values(store),
        marked,
        ...characters.map(({ pocket }) => pocket),
      ]);
      expect(new Set(counts)).toEqual(new Set([undefined]));
      const lines = english(historyOf(rules, timeline.steps, 'all')).flatMap((item) => item.lines);
      expect(lines.filter((line) => /pocket|(rations?|ammo|medicine) from the store|The store:/.test(line))).toEqual(
        [],
      );
    }
  });
});

test('with cards at the door the app deals the supplies, and learns the two cards only at the end', () => {
  const game = begin({ seed: 'door', players: 5, cardsAtDoor: true }).play({ type: 'deal' }, { type: 'start-day' });
  expect(game.state.store.food).toBeGreaterThan(0);
  expect(game.play(leave(ADA)).view('all')).toMatchObject({ atDoor: [] });
  expect(game.view('all').cards).toEqual({});
  expect(game.play({ type: 'end-game' }).attempt({ type: 'turn-card', which: 'duration' }).refused).toBe(
    'no-such-card',
  );
  game.play({ type: 'turn-card', which: 'duration', card: { rank: '4', suit: 'clubs' } });
  expect(lastLine(game)).toContain('4 days');
});
