import { expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { whyNot } from '../../../src/games/gimme-shelter/rules/forecast';
import { COMMANDS } from '../../../src/games/gimme-shelter/rules/game';
import { botGames, rules, whim } from '../../support/gimme-shelter-bot';
import { expectJunkRefused, recordCommands } from '../../support/junk';

const SENT = [];
botGames(16, (game) => void recordCommands(game, SENT));
// Whole games may pass without one of the rarer rulings, so more is tried on the states that they went through.
const random = chanceFrom('whims')('bot');
const inPlay = SENT.filter(({ state }) => state.deal);
const common = new Set(SENT.map(({ command }) => command.type));
// Its refusals are rare in play.
common.delete('remove-player');
for (let count = 0; count < 8000; count++) {
  const moment = random.pick(inPlay);
  const command = whim(moment, random);
  if (!common.has(command.type)) SENT.push({ ...moment, command });
}

const decide = ({ state, command, now }, actor) =>
  rules.decide(state, command, { chance: chanceFrom('test'), now }, actor);
const ofType = (type) => SENT.filter(({ command }) => command.type === type);
const TYPES = Object.keys(COMMANDS);

test('the bots send every type of command', () => {
  expect(TYPES.filter((type) => ofType(type).length === 0)).toEqual([]);
});

test('junk gets a refusal, never an error', () => {
  expectJunkRefused(
    rules,
    TYPES.flatMap((type) => ofType(type).slice(-25)),
    6000,
  );
});

const OWN = [
  'look',
  'set-traits',
  'set-persona',
  'set-family-story',
  'decline-affair',
  'draw-pill',
  'spend-pill',
  'queue-noise',
  'cast-ballot',
];
const HOSTS = ['expire', 'correct-clock', 'sound-noise', 'hold-siren'];

test.each(TYPES)('who may send %s', (type) => {
  // A bot may send a malformed command, which is refused before anyone asks who sent it.
  const sent = ofType(type).find((sent) => decide(sent, 'all').refused === 'forbidden');
  const owner = sent.command.who ?? sent.state.prepper;
  const actors = {
    host: 'host',
    room: 'room',
    owner: { player: owner },
    other: { player: owner === 'p1' ? 'p2' : 'p1' },
    all: 'all',
  };
  expect(Object.keys(actors).filter((name) => decide(sent, actors[name]).refused !== 'forbidden')).toEqual(
    [
      'host',
      !HOSTS.includes(type) && 'room',
      (OWN.includes(type) || type === 'pause') && 'owner',
      type === 'pause' && 'other',
    ].filter(Boolean),
  );
});

test.each(['look', 'treat', 'hand-over', 'restrain', 'leave', 'exile', 'remove-player'])(
  'from a view alone, whyNot gives the real answer to %s',
  (type) => {
    const reasons = ofType(type).map((sent) => {
      const view = rules.view(sent.state, type === 'look' ? { player: sent.command.who } : 'room');
      const { reason } = decide(sent, 'room');
      expect(whyNot(view, sent.command), JSON.stringify(sent.command)).toEqual(reason);
      return reason;
    });
    expect(new Set(reasons.map(Boolean)).size).toBe(2);
  },
);
