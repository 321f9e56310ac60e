/** A vote with ballots from phones. The room sees who has voted, as at a ballot box, and at the count only the totals. */

import * as v from 'valibot';
import { Id, type Message, msg, refuse, required } from '../../../engine';
import { Motion, NO_FIELDS } from './fields';
import { character, checkPresent, type Known, nameOf, present, type Room } from './people';
import { checkMotion, tidyMotion, Voices, vote } from './power';
import { command, event, type Poll } from './state';

const NO_POLL = refuse('no-poll', msg('No vote is open.'));

export function sealed({ motion, ballots }: Poll): Poll {
  return { motion, ballots: Object.fromEntries(Object.keys(ballots).map((who) => [who, {}])) };
}

/** Those whose hands are counted on the tablet. */
export function withoutBallot(room: Room, { ballots }: Poll): Known[] {
  return present(room).filter(({ id }) => !ballots[id]);
}

export function motionInWords(room: Room, motion: Motion): Message {
  if (motion.kind === 'share') return msg('Should the majority run the store?');
  if (motion.kind === 'other') {
    return motion.question ? msg('“{question}”', { question: motion.question }) : msg('For or against?');
  }
  const name = nameOf(room, motion.who);
  return motion.kind === 'exile' ? msg('Exile {name}?', { name }) : msg('Give the store to {name}?', { name });
}

export const pollOpened = event('poll-opened', {
  fields: { motion: Motion },
  apply(state, { motion }) {
    state.poll = { motion: { ...motion }, ballots: {} };
  },
  line: () => msg('A vote opens on the phones.'),
  label: () => msg(/* Follows "Undo". */ 'asking the phones'),
});

export const openPoll = command({
  fields: { motion: Motion },
  from: 'room',
  decide({ state, add }, { motion }) {
    if (state.poll) return refuse('poll-open', msg('A vote is already open.'));
    return checkMotion(state, motion) ?? add(pollOpened({ motion: tidyMotion(motion) }));
  },
});

const BALLOT = { who: Id, aye: v.boolean() };

export const ballotCast = event('ballot-cast', {
  fields: { ...BALLOT, unseen: v.boolean() },
  apply(state, { who, aye }) {
    required(state.poll, 'a vote').ballots[character(state, who).id] = { aye };
  },
  secretTo: ({ who, unseen }) => (unseen ? [who] : undefined),
  line({ who, aye }, before, viewer) {
    if (viewer !== 'all') return undefined;
    const name = nameOf(before, who);
    return aye ? msg('In secret, {name} votes for.', { name }) : msg('In secret, {name} votes against.', { name });
  },
  label: () => msg(/* Follows "Undo". */ 'a ballot'),
});

/** A second ballot replaces the first. */
export const castBallot = command({
  fields: BALLOT,
  from: ({ who }) => who,
  decide: ({ state, add }, { who, aye }, { sentBy }) =>
    state.poll ? (checkPresent(state, who) ?? add(ballotCast({ who, aye, unseen: sentBy !== undefined }))) : NO_POLL,
});

export const pollClosed = event('poll-closed', {
  fields: { counted: v.boolean() },
  apply(state) {
    state.poll = undefined;
  },
  line: ({ counted }) => (counted ? undefined : msg('The vote is called off.')),
  label: ({ counted }) => (counted ? undefined : msg(/* Follows "Undo". */ 'calling off the vote')),
});

/** `ayes` and `noes` are the hands of those with no ballot. The ballot of someone who has died or left is void. */
export const countPoll = command({
  fields: { ayes: Voices, noes: Voices },
  from: 'room',
  decide(step, hands, world) {
    const { poll } = step.state;
    if (!poll) return NO_POLL;
    const ballots = present(step.state).flatMap(({ id }) => poll.ballots[id] ?? []);
    const ayes = ballots.filter(({ aye }) => aye).length;
    const tally = { ayes: hands.ayes + ayes, noes: hands.noes + ballots.length - ayes };
    step.add(pollClosed({ counted: true }));
    return vote.decide(step, { motion: poll.motion, ...tally }, world);
  },
});

export const dropPoll = command({
  fields: NO_FIELDS,
  from: 'room',
  decide: ({ state, add }) => (state.poll ? add(pollClosed({ counted: false })) : NO_POLL),
});
