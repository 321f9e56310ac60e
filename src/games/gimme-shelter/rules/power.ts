import * as v from 'valibot';
import { Id, type Message, msg, type Refusal, refuse, type Step, tidy, type Values, whole } from '../../../engine';
import { bannerInside, goOut } from './door';
import { Control, MOST_PLAYERS, Motion, WHO } from './fields';
import { assertExists, character, checkFree, checkPresent, nameOf, present, type Room } from './people';
import { checkPill, keepPill } from './pill';
import { checkAble } from './restraint';
import { command, event, type State } from './state';

/** The controller, or under the vote any voter. They see into the store, even while they are held. */
export function keepsStore(room: Room & { control: Control }, who: string): boolean {
  return !checkPresent(room, who) && (room.control.who ?? who) === who;
}

export function checkWorksStore(room: Room & { control: Control }, who: string): Refusal | undefined {
  if (keepsStore(room, who)) return checkFree(room, who, 'work-store');
  return refuse('not-controller', msg('{name} does not control the store.', { name: nameOf(room, who) }));
}

/** When a ruling gives the store back to its last controller, `before` is how they had come by it. */
export const controlPassed = event('control-passed', {
  fields: { by: v.picklist(['vote', 'force', 'ruling']), who: v.optional(Id), before: v.optional(Control.entries.by) },
  apply(state, { by, who, before }) {
    if (by !== 'ruling' || before) state.overruledControl = undefined;
    else if (state.control.by !== 'ruling') state.overruledControl = state.control;
    if (by !== 'ruling' && who !== undefined) keepPill(state, who);
    state.control = who === undefined ? { by: before ?? by } : { by: before ?? by, who: character(state, who).id };
    if (state.setAside) state.setAside.was.control = state.setAside.now.control;
  },
  line({ by, who }, before) {
    if (who === undefined) {
      return by === 'ruling'
        ? msg('Table ruling: the vote controls the store.')
        : msg('Control of the store passes to the vote.');
    }
    const name = nameOf(before, who);
    return {
      vote: msg('{name} now controls the store.', { name }),
      force: msg('{name} takes the store by force.', { name }),
      ruling: msg('Table ruling: {name} controls the store.', { name }),
    }[by];
  },
  label: ({ by, who }, before) =>
    by === 'force'
      ? msg(/* Follows "Undo". */ '{name}’s takeover', { name: nameOf(before, who) })
      : msg(/* Follows "Undo". */ 'the change of control'),
  cue({ by, who }, { after }) {
    if (by === 'ruling') return undefined;
    const name = nameOf(after, who);
    const taken = by === 'force' ? msg('{name} seizes the store', { name }) : msg('{name} takes the store', { name });
    const words = who ? taken : msg(/* The majority now controls the supplies. */ 'The vote takes the store');
    const sequel = checkPill(after)
      ? undefined
      : msg('{name} may now use the poison pill.', { name: nameOf(after, after.prepper) });
    return bannerInside(after, { icon: 'key', words, sequel });
  },
});

function checkNotInControl(state: State, who: string): Refusal | undefined {
  if (state.control.who !== who) return undefined;
  return refuse('controller', msg('{name} already controls the store.', { name: nameOf(state, who) }));
}

export function takeByForce(step: Step<State>, who: string, check: typeof checkAble): Refusal | undefined {
  const refusal = checkNotInControl(step.state, who) ?? check(step.state, who, 'seize');
  return refusal ?? step.add(controlPassed({ by: 'force', who }));
}

export const seize = command({
  fields: WHO,
  from: 'room',
  decide: (step, { who }) => takeByForce(step, who, checkAble),
});

/** A controller who has died or left hands the store to the vote. */
export function passLapsedControl(step: Step<State>): void {
  const { who } = step.state.control;
  if (who !== undefined && checkPresent(step.state, who)) step.add(controlPassed({ by: 'vote' }));
}

function resultInWords(state: State, motion: Motion, passed: boolean, tally: Values): Message {
  if (motion.kind === 'share') {
    return passed
      ? msg('The vote to run the store by majority passes: {ayes} for, {noes} against.', tally)
      : msg('The vote to run the store by majority fails: {ayes} for, {noes} against.', tally);
  }
  if (motion.kind === 'other') {
    const { question } = motion;
    if (!question)
      return passed
        ? msg('A vote passes: {ayes} for, {noes} against.', tally)
        : msg('A vote fails: {ayes} for, {noes} against.', tally);
    return passed
      ? msg('The vote on “{question}” passes: {ayes} for, {noes} against.', { question, ...tally })
      : msg('The vote on “{question}” fails: {ayes} for, {noes} against.', { question, ...tally });
  }
  const values = { name: nameOf(state, motion.who), ...tally };
  if (motion.kind === 'exile') {
    return passed
      ? msg('The vote to exile {name} passes: {ayes} for, {noes} against.', values)
      : msg('The vote to exile {name} fails: {ayes} for, {noes} against.', values);
  }
  return passed
    ? msg('The vote to give the store to {name} passes: {ayes} for, {noes} against.', values)
    : msg('The vote to give the store to {name} fails: {ayes} for, {noes} against.', values);
}

export const Voices = whole(0, MOST_PLAYERS);

export const voted = event('voted', {
  fields: { motion: Motion, ayes: Voices, noes: Voices, passed: v.boolean() },
  apply(state, { motion }) {
    if (motion.kind === 'elect' || motion.kind === 'exile') assertExists(state, motion.who);
  },
  line: ({ motion, ayes, noes, passed }, before) => resultInWords(before, motion, passed, { ayes, noes }),
  label: () => msg(/* Follows "Undo". */ 'the vote'),
  cue: ({ ayes, noes, passed }, { after }) =>
    bannerInside(after, {
      icon: 'vote',
      words: passed ? msg('The vote passes') : msg('The vote fails'),
      sequel: msg(/* The hands counted in a vote. */ '{ayes} for, {noes} against.', { ayes, noes }),
    }),
});

/** A tie fails. */
export function passes(ayes: number, noes: number): boolean {
  return ayes > noes;
}

export function checkMotion(state: State, motion: Motion): Refusal | undefined {
  if (motion.kind === 'other') return undefined;
  if (motion.kind === 'share') {
    return state.control.who ? undefined : refuse('controller', msg('The vote already controls the store.'));
  }
  return (
    checkPresent(state, motion.who) ?? (motion.kind === 'elect' ? checkNotInControl(state, motion.who) : undefined)
  );
}

export function tidyMotion(motion: Motion): Motion {
  return motion.kind === 'other' ? { ...motion, question: tidy(motion.question) } : motion;
}

function enact(step: Step<State>, motion: Motion): undefined {
  if (motion.kind === 'exile') goOut(step, [motion.who], 'exiled');
  if (motion.kind === 'share') step.add(controlPassed({ by: 'vote' }));
  if (motion.kind === 'elect') step.add(controlPassed({ by: 'vote', who: motion.who }));
}

export const vote = command({
  fields: { motion: Motion, ayes: Voices, noes: Voices },
  from: 'room',
  decide(step, { motion, ayes, noes }) {
    const voters = present(step.state).length;
    if (ayes + noes === 0) return refuse('no-voices', msg('Count the hands for and against first.'));
    if (ayes + noes > voters) {
      return refuse(
        'too-many-voices',
        msg(
          'That is {voices, plural, one {# voice} other {# voices}}, and the bunker has {voters, plural, one {# voter} other {# voters}}.',
          { voices: ayes + noes, voters },
        ),
      );
    }
    const passed = passes(ayes, noes);
    return (
      checkMotion(step.state, motion) ??
      step.add(voted({ motion: tidyMotion(motion), ayes, noes, passed })) ??
      (passed ? enact(step, motion) : undefined)
    );
  },
});
