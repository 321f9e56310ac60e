import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { PackHeading, Playthrough } from '../../src/engine';
import { chanceFrom } from '../../src/engine/chance';
import { PackContent as Scenario, scenarioOf } from '../../src/games/dont-die/content/pack-format';
import { BUILT_IN_PACKS as SCENARIOS } from '../../src/games/dont-die/content/packs';
import { FURTHER_CARDS } from '../../src/games/gimme-shelter/content/further-cards';
import { PACK } from '../../src/games/gimme-shelter/content/pack';
import { PackContent as Shelter } from '../../src/games/gimme-shelter/content/pack-format';
import { BUILT_IN_PACKS as SHELTERS, STANDARD_CARDS } from '../../src/games/gimme-shelter/content/packs';
import { eachResource } from '../../src/games/gimme-shelter/rules/supplies';
import * as dontDie from '../support/dont-die-bot';
import { english } from '../support/english';
import { bunker, DRAW, END_DAY, FEED_ALL } from '../support/gimme-shelter';
import * as shelter from '../support/gimme-shelter-bot';

const titled = (packs) => packs.map((pack) => [english(pack.title), pack]);
const CASTS = SHELTERS.filter(({ content }) => content.prepper.name);

/** These name a kind or a rule, which several things in a pack may share. */
const SHARED = ['bestKind', 'fallsOn', 'prompt', 'id'];

function textsOf(value) {
  if (typeof value === 'string') return value ? [value.toLowerCase()] : [];
  return Object.entries(value ?? {}).flatMap(([key, item]) => (SHARED.includes(key) ? [] : textsOf(item)));
}

function playOut(bot, command, seed) {
  const game = new Playthrough(bot.rules, seed, 0).play(command);
  const random = chanceFrom(seed)('bot');
  for (let steps = 0; steps < 5000 && bot.step(game, random); steps++);
  return game;
}

describe.each([
  ['Don’t Die', Scenario, SCENARIOS],
  ['Gimme Shelter', Shelter, SHELTERS],
])('a built-in pack for %s', (_game, schema, packs) => {
  test.each(titled(packs))('%s is within the limits in English, and repeats nothing', (_, pack) => {
    const { content, ...heading } = english(pack);
    expect(v.safeParse(PackHeading, { ...heading, id: 'copy' }).issues).toBeUndefined();
    expect(v.safeParse(schema, content).issues).toBeUndefined();
    const texts = textsOf([heading.title, heading.contentNotes, content]);
    expect(texts.filter((text, at) => text.includes('§') || texts.indexOf(text) < at)).toEqual([]);
  });

  test('has an id and a title of its own', () => {
    const names = packs.flatMap(({ id, title }) => [id, english(title)]);
    expect(new Set(names).size).toBe(names.length);
  });
});

describe('Don’t Die', () => {
  test('has four scenarios for each kind of goal', () => {
    const kinds = SCENARIOS.map(({ content }) => content.scenario.goalKind).sort();
    expect(kinds).toEqual(['defeat', 'escape', 'subvert'].flatMap((kind) => Array(4).fill(kind)));
  });

  test.each(titled(SCENARIOS))('%s has content notes, and plays to an end with eight', (title, pack) => {
    const { opening, ideas, dangers, cast } = pack.content;
    const seats = dontDie.PLAYERS.map((player, seat) => ({
      player,
      danger: dangers[seat],
      concept: { ...cast[seat], name: english(cast[seat].name) },
    }));
    const start = { ...dontDie.setup(), scenario: scenarioOf(pack), opening, ideas, seats };
    expect(pack.contentNotes).not.toEqual([]);
    expect(playOut(dontDie, start, title).state.ending).toBeDefined();
  });
});

describe('Gimme Shelter', () => {
  test('has three casts', () => expect(CASTS).toHaveLength(3));

  test.each(titled(CASTS))('%s seats twenty, each with a trait, and plays to an end', (title, { content }) => {
    const people = [content.prepper, ...content.families.flatMap(({ members }) => members)];
    const nameOf = ({ name }) => english(name);
    const open = {
      type: 'open',
      names: people.map(nameOf),
      families: content.families.map((family) => ({ ...family, members: family.members.map(nameOf) })),
      traits: people.flatMap((person) => person.traits.map((text) => ({ of: nameOf(person), text }))),
    };
    expect(people.filter(({ traits }) => traits.length > 0)).toHaveLength(20);
    expect(new Set(content.families.map(({ members }) => members.length))).toEqual(new Set([2, 3]));
    expect(playOut(shelter, open, title).state.phase).toBe('over');
  });

  test.each(titled([STANDARD_CARDS, FURTHER_CARDS]))('%s can be a bot game’s whole deck', (title, { content }) => {
    const ownCards = content.cards.map((card) => ({ ...card, id: `own-${card.id}` }));
    const options = { leftOut: PACK.map(({ id }) => id), ownCards };
    const { state, entries } = playOut(shelter, { type: 'open', names: shelter.NAMES, options }, title);
    expect(state.phase).toBe('over');
    expect(entries.flatMap(({ events }) => events.map(({ type }) => type))).toContain('event-drawn');
  });

  test.each(titled(FURTHER_CARDS.content.cards))('the card %s changes the store as it says', (_, card) => {
    const game = bunker({ leftOut: PACK.map(({ id }) => id), ownCards: [card] }).play(END_DAY, FEED_ALL);
    const before = { ...game.state.store };
    game.play(DRAW);
    if (game.state.phase === 'event') game.attempt({ type: 'play-event' });
    expect(game.state.store).toEqual(eachResource((kind) => Math.max(0, before[kind] + card.change[kind])));
  });

  test('the further cards weigh what the rulebook’s do', () => {
    const weigh = ({ content: { cards } }) => ({
      cards: cards.length,
      store: ['food', 'medicine', 'ammo'].map((kind) => cards.reduce((sum, { change }) => sum + change[kind], 0)),
      effects: ['marked', 'ifShot', 'harm', 'doubleRations'].map((key) => cards.filter((card) => card[key]).length),
    });
    expect(weigh(FURTHER_CARDS)).toEqual(weigh(STANDARD_CARDS));
  });

  test('the further cards are out of a game that does not ask for them', () => {
    const { pack, options } = shelter.begin({ seed: 'plain', players: 4 }).state;
    const dealt = [...pack, ...options.ownCards].map(({ id }) => id);
    expect(FURTHER_CARDS.content.cards.filter(({ id }) => dealt.includes(id))).toEqual([]);
  });
});
