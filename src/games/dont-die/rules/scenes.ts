import * as v from 'valibot';
import { type Message, msg, refuse, sentences, tidy, whole } from '../../../engine';
import { STAGES } from '../about';
import { FRAMING_PARTS } from '../content/terms';
import { freeLockedDangers } from './dangers';
import { Framing } from './fields';
import { assertExists, nameOf, playerOf } from './lookup';
import { unlessOwed } from './owed';
import { command, event, type State } from './state';
import { noteTold } from './told';

export const BLANK_SCENE: Framing = { who: '', where: '', what: '', when: '', why: '', whoElse: '' };

export function sceneTitle({ scenes: number, scene }: State): Message {
  return scene?.where
    ? { id: STAGES.sceneAt, values: { number, place: scene.where } }
    : { id: STAGES.scene, values: { number } };
}

export const introsCalled = event('intros-called', {
  // With `more`, characters are still to come, and each gets an intro too.
  fields: { more: v.optional(v.boolean()) },
  apply(state, { more }) {
    state.introsWanted = more;
    state.intros = state.characters.map((character) => character.id);
  },
});

export const introsSkipped = event('intros-skipped', {
  fields: {},
  apply(state) {
    state.intros = [];
    freeLockedDangers(state);
  },
  line: () => msg('The table skips the remaining intro scenes.'),
  label: () => msg(/* Follows “Undo”. */ 'skipping the intros'),
});

export const skipIntros = command({
  fields: {},
  from: 'room',
  decide: ({ state, add }) => unlessOwed(state, 'intro') ?? add(introsSkipped({})),
});

export const sceneFramed = event('scene-framed', {
  fields: { number: whole(1, 9999), framing: Framing },
  apply(state, { number, framing }) {
    assertExists(state, playerOf, framing.framer);
    state.scenes = number;
    state.scene = { ...framing };
    noteTold(state, framing.where, framing.what);
  },
  line({ number, framing }, state) {
    const begins = framing.framer
      ? msg('Scene {number} begins, framed by {name}.', { number, name: nameOf(state, framing.framer) })
      : msg('Scene {number} begins.', { number });
    const told = FRAMING_PARTS.filter(({ part }) => framing[part] && framing[part] !== state.scene?.[part]);
    return sentences(
      state.scene ? msg('Scene {number} is filled in.', { number }) : begins,
      ...told.map(({ part, label }) =>
        msg(/* {part} is Who, Where, What and so on. */ '{part}: {text}.', { part: label, text: framing[part] }),
      ),
    );
  },
  label: ({ number }) => msg(/* Follows “Undo”. */ 'framing scene {number}', { number }),
});

/** Opens the next scene, or adds to the one that is open. */
export const frameScene = command({
  fields: { framing: v.partial(Framing) },
  from: ({ framing }) => framing.framer,
  decide({ state, add }, { framing }) {
    const told = FRAMING_PARTS.map(({ part }) => [part, tidy(framing[part] ?? '')]);
    return (
      unlessOwed(state, 'play') ??
      add(
        sceneFramed({
          number: state.scenes + (state.scene ? 0 : 1),
          framing: { ...BLANK_SCENE, ...Object.fromEntries(told), framer: framing.framer },
        }),
      )
    );
  },
});

export const sceneEnded = event('scene-ended', {
  fields: {},
  apply(state) {
    state.scene = undefined;
    state.spotlight.inRow = 0;
    state.previous = undefined;
    state.interrupted = undefined;
    freeLockedDangers(state);
  },
  line: (_, { dangers }) =>
    sentences(msg('The scene ends.'), dangers.some(({ locked }) => locked) && msg('Locked Dangers are free.')),
  label: () => msg(/* Follows “Undo”. */ 'ending the scene'),
});

export const endScene = command({
  fields: {},
  from: 'room',
  decide: ({ state, add }) =>
    unlessOwed(state, 'play') ?? (state.scene ? add(sceneEnded({})) : refuse('no-scene', msg('No scene is open.'))),
});
