import { type Message, msg } from '../../../engine';
import type { AssetKind, ChallengeKind, Framing, Scenario } from '../rules/fields';
import type { OptionId } from '../rules/rule-set';
import type { Result } from '../rules/state';

export const KIND_NAMES: Record<AssetKind, Message> = {
  quality: msg(/* A kind of Asset: what a character is. */ 'Quality'),
  knack: msg(/* A kind of Asset: a skill. */ 'Knack'),
  tool: msg(/* A kind of Asset: a thing carried. */ 'Tool'),
  goal: msg(/* A kind of Asset: what a character wants. */ 'Goal'),
  failure: msg(/* A kind of Asset, named after a Danger that was not beaten. */ 'Failure'),
};

export const KIND_HEADINGS: Record<AssetKind, Message> = {
  quality: msg('Qualities'),
  knack: msg('Knacks'),
  tool: msg('Tools'),
  goal: msg('Goals'),
  failure: msg('Failures'),
};

export const KIND_HINTS: Record<AssetKind, Message> = {
  quality: msg('What you are'),
  knack: msg('What you can do'),
  tool: msg('What you carry'),
  goal: msg('What drives you'),
  failure: msg('What beat you before'),
};

export const GOAL_KIND_NAMES: Record<Scenario['goalKind'], Message> = {
  escape: msg(/* A verb: one way to deal with the disaster. */ 'Escape'),
  defeat: msg(/* A verb: one way to deal with the disaster. */ 'Defeat'),
  subvert: msg(/* A verb: one way to deal with the disaster. */ 'Subvert'),
};

export const CHALLENGE_NAMES: Record<ChallengeKind, Message> = {
  plain: msg(/* A noun: one roll of the dice against Dangers. */ 'Challenge'),
  intro: msg('Intro Challenge'),
  zero: msg(/* The Challenge that comes when the Clock reaches 0. */ 'Zero Challenge'),
  'code-red': msg(/* A Challenge that must be won outright. */ 'Code Red'),
  final: msg('Final Challenge'),
};

export const RESULT_NAMES: Record<Result, Message> = {
  blitz: msg(/* A result: every Danger is beaten. */ 'Blitz'),
  skate: msg(/* A result: only some Dangers are beaten. */ 'Skate'),
  death: msg(/* A result: no Danger is beaten. */ 'Death'),
  sacrifice: msg('Heroic Sacrifice'),
};

export { ENDING_NAMES } from '../about';

export const FRAMING_PARTS: { part: Exclude<keyof Framing, 'framer'>; label: Message }[] = [
  { part: 'who', label: msg(/* Labels one part of a scene’s story. */ 'Who') },
  { part: 'where', label: msg(/* Labels one part of a scene’s story. */ 'Where') },
  { part: 'what', label: msg(/* Labels one part of a scene’s story. */ 'What') },
  { part: 'when', label: msg(/* Labels one part of a scene’s story. */ 'When') },
  { part: 'why', label: msg(/* Labels one part of a scene’s story. */ 'Why') },
  { part: 'whoElse', label: msg(/* Labels one part of a scene’s story. */ 'Who else') },
];

export const OPTION_NAMES: Record<OptionId, { name: Message; changes: Message }> = {
  'long-clock': { name: msg('Long Clock'), changes: msg('The Clock holds 20 minutes, not 12.') },
  'neighbours-only': { name: msg('Neighbours only'), changes: msg('Only the two beside the narrator add Obstacles.') },
  'last-ditch': {
    name: msg(/* An optional rule: a final, desperate effort. */ 'Last ditch'),
    changes: msg('Facing Death, lose an Asset in your pool for one score.'),
  },
  'charges-add-dice': {
    name: msg('Charges add dice'),
    changes: msg('A burnt Charge brings an extra die, not a reroll.'),
  },
  'unfinished-business': {
    name: msg('Unfinished business'),
    changes: msg('Unachieved first Goals are Dangers in the final Challenge.'),
  },
  'fresh-blood': {
    name: msg(/* An optional rule: new characters. */ 'Fresh blood'),
    changes: msg('Whoever loses a character may bring in another.'),
  },
  'secret-factions': {
    name: msg('Secret factions'),
    changes: msg('Each player draws a side, and looks at it in private.'),
  },
  'open-factions': { name: msg('Open factions'), changes: msg('Each player draws a side for all to see.') },
  'goal-obstacles': {
    name: msg('Goals with Obstacles'),
    changes: msg('Each first Goal has two Obstacles. Clear both to achieve it.'),
  },
  'faction-goals': {
    name: msg('Faction Goals'),
    changes: msg('First Goals are written after the deal, to serve each side.'),
  },
};

/** For a narrator who is stuck for words. */
export const THEMES = [
  msg('Never stand still'),
  msg('By a hair'),
  msg('Not this again'),
  msg('It is heading our way'),
  msg('No time left'),
];
