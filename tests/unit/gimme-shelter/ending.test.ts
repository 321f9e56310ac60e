import { describe, expect, test } from 'vitest';
import { fateInWords } from '../../../src/games/gimme-shelter/content/fates';
import { fateOf } from '../../../src/games/gimme-shelter/rules/ending';
import { rules } from '../../../src/games/gimme-shelter/rules/game';
import { english } from '../../support/english';
import {
  ADA,
  BLACK,
  BO,
  bunker,
  DEE,
  DRAW,
  deckOf,
  END_DAY,
  FEED_ALL,
  leave,
  personIn,
  RED,
  START_DAY,
  sicken,
  starve,
  THEO,
  TURN_CARDS,
} from '../../support/gimme-shelter';
import { scenario } from '../../support/scenario';

const END = { type: 'end-game' };
const NIGHT = [END_DAY, FEED_ALL, START_DAY];
const onDayThree = (table) => bunker({ leftOut: deckOf(), ...table }).play(...NIGHT, ...NIGHT);
const fate = (game, who) => fateOf(personIn(game, who), game.state);

describe('the door', () => {
  test('a group leaves together, and there is no way back', () => {
    const table = scenario(bunker());
    table.when(leave(ADA, BO)).thenEvents({ type: 'went-out', who: [ADA, BO], how: 'left' });
    table.when({ type: 'seize', who: ADA }).thenRefused('outside');
    table.when(leave()).thenRefused('nobody');
  });

  test('the Unwell need a helper who is well', () => {
    const table = scenario(bunker().play(sicken(ADA), sicken(BO)));
    table.when(leave(ADA)).thenRefused('needs-help');
    table.when({ ...leave(ADA), helper: BO }).thenRefused('unwell');
    table.when({ ...leave(ADA), helper: DEE }).thenEvents({ type: 'went-out', who: [ADA], how: 'left', helper: DEE });
  });

  test('with a red Disaster and Duration 3, leaving on day 3 kills, and after its siren does not', () => {
    const game = onDayThree().play(leave(ADA), END_DAY, leave(BO));
    expect([fate(game, ADA), fate(game, BO)]).toEqual(['too-soon', 'waited']);
    expect([ADA, BO].map((who) => english(fateInWords(personIn(game, who), game.view('all'))))).toEqual([
      'Left on day 3: 1 day too soon.',
      'Left on night 3: just long enough.',
    ]);
  });

  test('a black Disaster lets anyone live', () => {
    expect(fate(bunker({ disaster: BLACK, duration: 'K' }).play(leave(ADA)), ADA)).toBe('false-alarm');
  });
});

describe('the end', () => {
  test('it comes when no living guest is inside, and not when only the Prepper has gone', () => {
    expect(bunker({ players: 2 }).play(leave(THEO)).view().atEnd).toBeUndefined();
    scenario(bunker({ players: 3 }).play(leave(ADA), { type: 'rule-health', who: BO, health: 'dead' }))
      .when(END)
      .thenEvents({ type: 'game-ended', reason: 'no-guests' });
  });

  test('or when nobody inside is well, unless someone is treated first', () => {
    const game = bunker({ players: 2 }).play(END_DAY, starve(THEO, ADA));
    expect(game.view().atEnd).toBe('nobody-well');
    scenario(game).when(DRAW).thenRefused('at-end');
    expect(game.play({ type: 'treat', who: ADA }).view().atEnd).toBeUndefined();
  });

  test('or by agreement, and those inside are judged as leaving now', () => {
    const game = scenario(onDayThree({ duration: '2' }).play({ type: 'rule-health', who: BO, health: 'dead' }))
      .when(END)
      .thenEvents({ type: 'game-ended', reason: 'agreed' });
    game.play(...TURN_CARDS);
    expect([fate(game, THEO), fate(game, BO)]).toEqual(['waited', 'died-inside']);
    expect(english(rules.summarise(game.state))).toMatchObject({
      finished: true,
      progress: 'Ended on day 3: 4 of 5 lived',
    });
    scenario(game).when(leave(ADA)).thenRefused('over');
  });

  test('the cards turn one at a time, and never early', () => {
    const game = bunker();
    scenario(game).when(TURN_CARDS[0]).thenRefused('not-now');
    expect(game.play(END, TURN_CARDS[0]).view().cards).toEqual({ duration: { rank: '3', suit: 'spades' } });
    scenario(game).when(TURN_CARDS[0]).thenRefused('turned');
  });

  test('real cards are entered at the end, and then every fate is worked out', () => {
    const game = bunker({ realCards: true, leftOut: deckOf() }).play(leave(ADA), ...NIGHT, END);
    expect(fate(game, ADA)).toBeUndefined();
    scenario(game)
      .when({ ...TURN_CARDS[0], card: { rank: 'joker' } })
      .thenRefused('no-such-card');
    game.play({ ...TURN_CARDS[0], card: { rank: 'A', suit: 'clubs' } }, { ...TURN_CARDS[1], card: RED });
    expect([fate(game, ADA), fate(game, BO)]).toEqual(['too-soon', 'waited']);
  });
});
