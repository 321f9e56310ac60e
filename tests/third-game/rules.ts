import * as v from 'valibot';
import {
  assemble,
  byId,
  commandsOf,
  eventsOf,
  FreeText,
  Id,
  listed,
  listOf,
  msg,
  refuse,
  required,
  rosterRules,
  Text,
  whole,
} from '../../src/engine';

/** Beans: each player rolls beans into a secret jar, until someone calls a count. The fullest jar wins. */
export const ROSTER = rosterRules(2, 6);
export const Beans = whole(0, 999);

const event = eventsOf();
const command = commandsOf();

const jarOf = (state, who) => required(byId(state.jars, who), 'a player');
const nameOf = (state, who) => jarOf(state, who).name;
const sees = (state, who, viewer) => state.over || viewer === 'all' || viewer.player === who;

const seated = event('seated', {
  fields: { name: Id },
  apply: (state, { name }) => state.jars.push({ id: `p${++state.seats}`, name, beans: 0 }),
  line: ({ name }) => `${name} takes a jar.`,
});
const renamed = event('renamed', {
  fields: { who: Id, name: Id },
  apply: (state, { who, name }) => Object.assign(jarOf(state, who), { name }),
  line: ({ who, name }, before) => `Table ruling: ${nameOf(before, who)} is now ${name}.`,
  label: () => 'the ruling',
});
const left = event('left', {
  fields: { who: Id },
  apply: (state, { who }) => state.jars.splice(state.jars.indexOf(jarOf(state, who)), 1),
  line: ({ who }, before) => `Table ruling: ${nameOf(before, who)} leaves.`,
});
const rolled = event('rolled', {
  fields: { who: Id, face: whole(1, 6) },
  apply(state, { who, face }) {
    jarOf(state, who).beans += face;
    state.rolls++;
  },
  line: ({ who, face }, before, viewer) =>
    `${nameOf(before, who)} rolls ${sees(before, who, viewer) ? face : 'unseen'}.`,
  label: ({ who }, before) => `${nameOf(before, who)}’s roll`,
  reveals: 'chance',
});
const looked = event('looked', {
  fields: { who: Id },
  apply() {},
  line: ({ who }, before) => `${nameOf(before, who)} looks into the jar.`,
  reveals: 'seen',
});
const beansAdded = event('beans-added', {
  fields: { who: Id, beans: Beans },
  apply: (state, { who, beans }) => (jarOf(state, who).beans += beans),
  line: ({ who, beans }, before) => `Table ruling: ${nameOf(before, who)} gains ${beans}.`,
  label: () => 'the ruling',
});
const passed = event('passed', {
  fields: { who: Id, to: Id, unseen: v.boolean() },
  apply(state, { who, to }) {
    jarOf(state, who).beans--;
    jarOf(state, to).beans++;
  },
  line: ({ who, to }, before) => `${nameOf(before, who)} passes ${nameOf(before, to)} a bean.`,
  label: ({ to }, before) => `the bean for ${nameOf(before, to)}`,
  secretTo: ({ who, to, unseen }) => (unseen ? [who, to] : undefined),
});
const counted = event('counted', {
  fields: { winners: listOf(Text, ROSTER.most) },
  apply: (state, { winners }) => Object.assign(state, { over: true, winners }),
  line: ({ winners }) => msg('The count goes to {names}.', { names: listed(winners) }),
  cue: () => ({ banner: { icon: 'bean', words: 'The count' } }),
});

const ownJar = ({ who }) => who;

export const rules = assemble({
  initial: { jars: [], seats: 0, rolls: 0, over: false, winners: [] },
  events: { seated, renamed, left, rolled, looked, beansAdded, passed, counted },
  commands: {
    join: command({
      fields: { name: FreeText },
      from: 'room',
      decide: (step, { name }) => ROSTER.checkJoin(step.state.jars, name) ?? step.add(seated({ name })),
    }),
    rename: command({
      fields: { who: Id, name: FreeText },
      from: ownJar,
      decide: (step, { who, name }) =>
        ROSTER.checkRename(step.state.jars, who, name) ?? step.add(renamed({ who, name })),
    }),
    leave: command({
      fields: { who: Id },
      from: 'room',
      decide: (step, { who }) => ROSTER.checkLeave(step.state.jars, who) ?? step.add(left({ who })),
    }),
    roll: command({
      fields: { who: Id },
      from: ownJar,
      decide: (step, { who }, { chance }) => step.add(rolled({ who, face: chance('roll', step.state.rolls).die(6) })),
    }),
    look: command({
      fields: { who: Id },
      from: ownJar,
      decide: (step, { who }) => step.add(looked({ who: jarOf(step.state, who).id })),
    }),
    pass: command({
      fields: { who: Id, to: Id },
      from: ownJar,
      decide: (step, gift, { sentBy }) =>
        jarOf(step.state, gift.who).beans
          ? step.add(passed({ ...gift, unseen: sentBy !== undefined }))
          : refuse('empty', 'That jar is empty.'),
    }),
    'add-beans': command({
      fields: { who: Id, beans: v.optional(Beans, 1) },
      from: 'room',
      decide: (step, ruling) => step.add(beansAdded(ruling)),
    }),
    count: command({
      fields: {},
      from: 'anyone',
      decide(step) {
        const most = Math.max(...step.state.jars.map(({ beans }) => beans));
        const fullest = step.state.jars.filter(({ beans }) => beans === most);
        return step.add(counted({ winners: fullest.map(({ name }) => name) }));
      },
    }),
  },
  guard: ({ over }) => (over ? refuse('over', 'The beans have been counted.') : undefined),
  view: (state, viewer) => ({
    winners: state.winners,
    jars: state.jars.map(({ id, name, beans }) => ({ id, name, beans: sees(state, id, viewer) ? beans : undefined })),
  }),
  summarise: ({ jars, rolls, over }) => ({
    title: 'Beans',
    progress: `${rolls} rolls`,
    players: jars.map(({ name }) => name),
    finished: over,
    holdsSecrets: !over,
  }),
  chapter: ({ over }) => (over ? 'The count' : 'Filling the jars'),
});
