import * as v from 'valibot';
import { commandsOf } from '../../src/engine/command';
import { eventsOf } from '../../src/engine/event';
import { Id, Text, whole } from '../../src/engine/fields';
import { refuse, required } from '../../src/engine/game';
import { Playthrough } from '../../src/engine/playthrough';
import { assemble } from '../../src/engine/rulebook';
import { NOON } from './scenario';

/** The smallest game that uses every part of the contract: people roll beans into jars while a bell rings. */
const event = eventsOf();
const command = commandsOf();

const opened = event('opened', {
  fields: { names: v.array(Id) },
  apply(state, { names }) {
    state.jars = names.map((name) => ({ name, beans: 0 }));
  },
  line: ({ names }) => `Jars for ${names.join(' and ')}.`,
});

const rolled = event('rolled', {
  fields: { who: Id, face: whole(1, 6), said: v.optional(Text, '') },
  apply(state, { who, face }) {
    required(
      state.jars.find(({ name }) => name === who),
      'a player',
    ).beans += face;
    state.rolls++;
  },
  line: ({ who, face }, before, viewer) =>
    `Roll ${before.rolls + 1}: ${who} rolled ${viewer === 'room' ? 'a die' : face}.`,
  label: ({ who }) => `${who}’s roll`,
  reveals: 'chance',
  cue: ({ face }, _, viewer) => ({
    sound: 'rattle',
    effect: viewer === 'room' ? undefined : { name: 'face', value: face },
  }),
});

const rung = event('rung', {
  fields: {},
  apply(state) {
    state.bell = 'ringing';
  },
  line: () => 'The bell rings.',
});

const hushed = event('hushed', {
  fields: {},
  apply(state) {
    state.bell = 'still';
  },
  onUndo(state) {
    state.bell = 'paused';
  },
});

const paused = event('paused', {
  fields: {},
  apply(state) {
    if (state.bell === 'ringing') state.bell = 'paused';
  },
  line: () => 'The bell is paused.',
});

const drawn = event('drawn', {
  fields: { mark: Text },
  apply() {},
  label: () => 'a mark',
});

export const jars = assemble({
  initial: { jars: [], rolls: 0, bell: 'still' },
  events: { opened, rolled, rung, hushed, paused, drawn },
  commands: {
    open: command({
      fields: { names: v.array(Id) },
      from: 'room',
      decide: (step, { names }) => step.add(opened({ names })),
    }),
    roll: command({
      fields: { who: Id, said: v.optional(v.string(), '') },
      from: ({ who }) => who,
      decide: (step, { who, said }, { chance }) =>
        step.state.jars.some(({ name }) => name === who)
          ? step.add(rolled({ who, said, face: chance('roll', step.state.rolls).die(6) }))
          : refuse('nobody', 'Nobody has that name.'),
    }),
    ring: command({ fields: {}, from: 'anyone', decide: (step) => step.add(rung({})) }),
    hush: command({ fields: {}, from: 'host', decide: (step) => step.add(hushed({})) }),
    pause: command({
      fields: {},
      from: 'room',
      track: 'clock',
      decide: (step) => (step.state.bell === 'ringing' ? step.add(paused({})) : undefined),
    }),
    draw: command({
      fields: { mark: Text },
      from: 'anyone',
      track: 'map',
      decide: (step, { mark }) => step.add(drawn({ mark })),
    }),
  },
  tracks: { clock: 'lasting', map: 'separate' },
  view: (state) => state,
  summarise: ({ jars: all, rolls }) => ({
    title: 'Jars',
    progress: `${rolls} rolls`,
    players: all.map(({ name }) => name),
    finished: rolls >= 100,
  }),
  chapter: ({ rolls }) => `Round ${Math.floor(rolls / 2) + 1}`,
});

const JarCard = v.object({ id: Id, title: Text });

export const jarKit = {
  rules: jars,
  packs: { schema: v.strictObject({ cards: v.optional(v.array(JarCard), []) }), builtIn: [], keepsake: JarCard },
  again: ({ jars: all }) => ({ type: 'open', names: all.map(({ name }) => name) }),
  stop: { pause: () => ({ type: 'pause' }) },
};

export const roll = (who, said = '') => ({ type: 'roll', who, said });

export function jarGame(...commands) {
  return new Playthrough(jars, 'jar', NOON).play({ type: 'open', names: ['Ada', 'Zoë'] }, ...commands);
}
