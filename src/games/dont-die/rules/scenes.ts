import * as v from 'valibot';
import { isolate, refuse, tidy, whole } from '../../../engine';
import { FRAMING_PARTS } from '../content/terms';
import { freeLockedDangers } from './dangers';
import { Framing } from './fields';
import { assertExists, nameOf, playerOf } from './lookup';
import { unlessOwed } from './owed';
import { command, event, type State } from './state';

export const BLANK_SCENE: Framing = { who: '', where: '', what: '', when: '', why: '', whoElse: '' };

export function sceneTitle({ scenes, scene }: State): string {
  return `Scene ${scenes}${scene?.where ? `: ${isolate(scene.where)}` : ''}`;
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
  line: () => 'The table skips the remaining intro scenes.',
  label: () => 'skipping the intros',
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
  },
  line({ number, framing }, state) {
    const framer = framing.framer ? `, framed by ${nameOf(state, framing.framer)}` : '';
    const told = FRAMING_PARTS.filter(({ part }) => framing[part] && framing[part] !== state.scene?.[part]);
    const opening = state.scene ? `Scene ${number} is filled in.` : `Scene ${number} begins${framer}.`;
    return [
      opening,
      ...told.map(({ part, label }) => `${(label as { id: string }).id}: ${isolate(framing[part])}.`),
    ].join(' ');
  },
  label: ({ number }) => `framing scene ${number}`,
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
    state.previous = undefined;
    state.interrupted = undefined;
    freeLockedDangers(state);
  },
  line: (_, { dangers }) => `The scene ends.${dangers.some(({ locked }) => locked) ? ' Locked Dangers are free.' : ''}`,
  label: () => 'ending the scene',
});

export const endScene = command({
  fields: {},
  from: 'room',
  decide: ({ state, add }) =>
    unlessOwed(state, 'play') ?? (state.scene ? add(sceneEnded({})) : refuse('no-scene', 'No scene is open.')),
});
