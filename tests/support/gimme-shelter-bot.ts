import { RANKS, SUITS } from '../../src/engine/cards';
import { chanceFrom } from '../../src/engine/chance';
import { isRefusal } from '../../src/engine/game';
import { Playthrough } from '../../src/engine/playthrough';
import { drawable } from '../../src/games/gimme-shelter/rules/event-deck';
import { RESOURCES } from '../../src/games/gimme-shelter/rules/fields';
import { rules } from '../../src/games/gimme-shelter/rules/game';
import { checkKeeper, idsOf, present } from '../../src/games/gimme-shelter/rules/people';
import { pillToll } from '../../src/games/gimme-shelter/rules/pill';
import { appetite } from '../../src/games/gimme-shelter/rules/rations';

export { rules };

export const NAMES =
  'Theo Ada Bo Cyrus Dee Elif Farid Gwen Hugo Imani Jun Kit Lena Mara Nils Oona Pia Quinn Rosa Sami'.split(' ');

/** `players` is a number or a list of names. The first is the Prepper. */
export function begin({ seed, players, now = Date.UTC(2026, 5, 6, 12), ...options }) {
  const names = Array.isArray(players) ? players : NAMES.slice(0, players);
  return new Playthrough(rules, seed, now).play({ type: 'open', names, prepper: names[0], options });
}

function rationsFor(state, random) {
  const plan = { type: 'ration', without: [], marked: [] };
  // With real tokens the app has no counts, so the room makes some up.
  const { tokens } = state.options;
  let marked = tokens ? random.die(3) - 1 : state.marked;
  let sound = tokens ? random.die(2 * state.characters.length) : state.store.food - marked;
  for (const person of random.shuffle(present(state))) {
    const need = appetite(person);
    if (need <= sound) sound -= need;
    else if (need <= marked) {
      marked -= need;
      plan.marked.push(...Array(need).fill(person.id));
    } else plan.without.push(person.id);
  }
  return plan;
}

function pillFor({ pill, store, worth, options }, random) {
  if (options.tokens) return { type: 'spend-pill' };
  const shelf = random.shuffle(RESOURCES.flatMap((resource) => Array(store[resource]).fill(resource)));
  const lost = shelf.slice(0, pillToll(worth[pill.rank], store));
  const counts = RESOURCES.map((resource) => [resource, lost.filter((one) => one === resource).length]);
  return { type: 'spend-pill', destroyed: Object.fromEntries(counts) };
}

/** The command that moves the game on. The rules must always accept it. */
export function owed(game, random) {
  const { state } = game;
  const players = state.characters.length;
  if (state.phase === 'deal') {
    const ranks = random.shuffle([...RANKS, ...RANKS, 'joker']).slice(0, players);
    return { type: 'deal', byHand: { ranks, medicine: Math.round(players * 0.3) } };
  }
  if (state.phase === 'ending') {
    const which = state.turned.includes('duration') ? 'disaster' : 'duration';
    return { type: 'turn-card', which, card: { rank: random.pick(RANKS), suit: random.pick(SUITS) } };
  }
  if (state.pill?.spent === false) return pillFor(state, random);
  if (state.dying.length) return { type: 'judge', who: [state.dying[0].who], dies: random.die(3) > 1 };
  if (state.gunshot) return { type: 'have-way', demand: { kind: 'nothing' } };
  if (state.atDoor.length) return { type: 'shut-door', seen: true };
  if (game.view().atEnd) return { type: 'end-game' };
  if (state.phase === 'day') return { type: 'end-day' };
  if (state.phase === 'rations' && checkKeeper(state)) return { type: 'release', who: state.control.who };
  if (state.phase === 'rations') return rationsFor(state, random);
  if (state.phase === 'harm') return { type: 'draw-event', card: random.pick(drawable(state)).id };
  return { type: state.phase === 'event' ? 'play-event' : 'start-day' };
}

/** Something that a loud room might try. The rules may well refuse it. */
export function whim({ state }, random) {
  const anyone = () => random.pick(idsOf(state.characters));
  const who = anyone();
  const keeper = state.control.who ?? who;
  const resource = random.pick(RESOURCES);
  const count = () => random.die(Math.ceil(state.characters.length / 2) + 1) - 1;
  const nudge = () => random.die(5) - 3;
  const motions = [
    { kind: 'share' },
    { kind: 'elect', who },
    { kind: 'exile', who },
    { kind: 'other', question: 'Sing?' },
  ];
  const demands = [
    { kind: 'store' },
    { kind: 'other' },
    { kind: 'free', who },
    { kind: 'search', who },
    { kind: 'force-out', who },
  ];
  const when = { day: random.die(state.day), night: random.die(2) === 1 };
  const ruling = random.pick([
    {
      type: 'rule-supplies',
      holder: random.pick(['store', who]),
      change: { food: nudge(), medicine: 1, ammo: nudge() },
    },
    { type: 'rule-health', who, health: random.pick(['well', 'unwell', 'dead']) },
    { type: 'rule-place', who, inside: random.die(2) === 1 },
    { type: 'rule-person', who, health: 'dead', died: when, pocketToStore: random.die(2) === 1 },
    { type: 'rule-person', who, inside: false, left: when, traits: ['Paces'] },
    { type: 'rule-appetite', who, bug: true },
    { type: 'rule-marked', marked: count() },
    { type: 'rule-control', who: random.die(2) === 1 ? who : undefined },
    { type: 'rule-day', day: state.day + nudge(), moved: [who] },
    { type: 'rename', who, name: `Guest ${random.die(99)}` },
    { type: 'set-traits', who, traits: ['Hums'] },
    { type: 'set-persona', who, alias: `Captain ${random.die(99)}`, pronouns: 'they' },
    { type: 'set-family-story', who, label: 'The Larks', tie: 'Came for the view' },
    { type: 'add-player', name: `Latecomer ${random.die(99)}` },
    {
      type: 'remove-player',
      who,
      walksOut: random.die(2) === 1,
      pocketTo: ['store', anyone()][random.die(3) - 1],
    },
    { type: 'recast-prepper', who },
    { type: 'set-day-length', minutes: random.die(30) },
    { type: random.pick(['skip-days', 'skip-days', 'call-last-day', 'play-on']), count: random.die(2) },
  ]);
  const shown = state.options.tokens && { bullet: random.die(3) > 1 };
  return random.pick([
    { type: random.pick(['pause', 'resume', 'extend', 'expire', 'correct-clock', 'skip-pill']), left: 90_000 },
    { type: 'look', who: keeper, moves: [{ use: 'give', resource, from: 'store', to: who }] },
    { type: 'look', who: keeper, moves: [{ use: 'give', resource: 'ammo', from: 'store', to: who }] },
    { type: 'look', who, moves: [{ use: 'give', resource, from: who, to: random.pick(['store', anyone()]) }] },
    { type: 'look', who, moves: [{ use: 'eat', resource: 'food', from: who, to: who }] },
    { type: 'look', who, moves: [{ use: 'treat', resource: 'medicine', from: random.pick(['store', who]), to: who }] },
    { type: 'look', who },
    { type: 'treat', who },
    { type: 'hand-over', to: who, resource: random.pick(['food', 'medicine']) },
    { type: 'search', who, by: anyone() },
    { type: 'take-body', who },
    { type: 'vote', motion: random.pick(motions), ayes: count(), noes: count() },
    state.poll
      ? {
          type: random.pick(['cast-ballot', 'cast-ballot', 'count-poll', 'drop-poll']),
          who,
          aye: count() > 1,
          ayes: 1,
          noes: 0,
        }
      : { type: 'open-poll', motion: random.pick(motions) },
    { type: 'seize', who },
    { type: 'restrain', who, by: [anyone(), anyone()] },
    { type: 'restrain', who, by: [anyone(), anyone(), anyone()] },
    { type: 'release', who },
    { type: 'shoot', by: random.pick([who, keeper]), target: anyone(), ...shown },
    { type: 'have-way', demand: random.pick(demands) },
    random.die(3) === 1 ? { type: random.pick(['leave', 'exile']), who: [who], helper: anyone() } : ruling,
    { type: 'draw-pill', rank: random.pick(RANKS) },
    { type: 'play-event', shooter: who, ...shown },
    { type: 'decline-affair', who },
    { type: 'skip-event' },
    { type: random.pick(['queue-noise', 'sound-noise', 'hold-siren']), who, day: state.day + 1, noise: 'howl' },
  ]);
}

/** Whole games, at tables of every size and with every mix of options but `always`. `watch` sees each game before it is opened. */
export function botGames(count, watch = (_game) => undefined, always = {}) {
  return Array.from({ length: count }, (_, at) => {
    const options = {
      realCards: Boolean(at & 1),
      closedBooks: Boolean(at & 2),
      bodies: !(at & 4),
      tokens: at % 5 === 4,
      cardsAtDoor: at % 7 === 6,
      ...always,
    };
    const game = new Playthrough(rules, `bots ${at}`, 0);
    watch(game);
    game.play({ type: 'open', names: NAMES.slice(0, 2 + ((at * 7) % 19)), options });
    const random = chanceFrom(game.seed)('bot');
    while (step(game, random)) if (game.timeline.steps.length > 5000) throw new Error('The game does not end.');
    return game;
  });
}

/** Plays one random legal command. False once the game is over. */
export function step(game, random) {
  if (game.state.phase === 'over') return false;
  game.now += random.die(40) * 1000;
  for (let tries = random.die(5) - 1; tries > 0; tries--) {
    const outcome = game.attempt(whim(game, random));
    if (!isRefusal(outcome) && outcome.length > 0) return true;
  }
  game.play(owed(game, random));
  return true;
}
