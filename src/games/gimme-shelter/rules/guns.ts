import * as v from 'valibot';
import { Id, msg, type Refusal, type Reveal, refuse, type Step } from '../../../engine';
import { goOut } from './door';
import { quarryOf } from './event-deck';
import { harm } from './harm';
import { assertExists, character, checkFree, checkPresent, nameOf } from './people';
import { takeByForce } from './power';
import { release } from './restraint';
import { command, event, type State } from './state';
import { add } from './supplies';
import { takePocket } from './transfers';

const Source = v.picklist(['pocket', 'store']);
type Source = v.InferOutput<typeof Source>;

/** With real tokens, whether the shooter showed the room a bullet. Otherwise the app knows, and this is ignored. */
export const Bullet = v.optional(v.boolean());

export function checkCanFire(state: State, by: string, bullet: boolean | undefined): Refusal | undefined {
  const unasked = state.options.tokens && bullet === undefined;
  return (
    checkFree(state, by, 'shoot') ??
    (unasked ? refuse('no-answer', msg('Say whether they showed a bullet.')) : undefined)
  );
}

/** What a shot or a click reveals. With real tokens the room has told the app, so there is nothing. */
const whetherArmed = (_: unknown, { options }: State): Reveal | undefined => (options.tokens ? undefined : 'seen');

/** Their own pocket first. The store's ammo is for a sole controller, never for a voter. */
function ammoFor(state: State, who: string, bullet: boolean | undefined): Source | undefined {
  if (state.options.tokens) return bullet ? 'pocket' : undefined;
  if (character(state, who).pocket.ammo > 0) return 'pocket';
  return state.control.who === who && state.store.ammo > 0 ? 'store' : undefined;
}

/** Without a `target`, it was aimed at what the event card brought. */
export const fired = event('fired', {
  fields: { by: Id, target: v.optional(Id), from: Source },
  apply(state, { by, target, from }) {
    const shooter = character(state, by);
    add(from === 'store' ? state.store : shooter.pocket, { ammo: -1 });
    if (target) state.gunshot = { by, target: character(state, target).id };
  },
  line({ by, target, from }, before, viewer) {
    const shot = { name: nameOf(before, by), target: target ? nameOf(before, target) : quarryOf(before) };
    if (viewer !== 'all' || before.options.tokens)
      return msg(/* {target} is a name, or "the rats". */ '{name} fires at {target}.', shot);
    return from === 'store'
      ? msg(/* {target} is a name, or "the rats". */ '{name} fires at {target}, with ammo from the store.', shot)
      : msg(/* {target} is a name, or "the rats". */ '{name} fires at {target}, with ammo from a pocket.', shot);
  },
  label: ({ by }, before) => msg(/* Follows "Undo". */ '{name}’s shot', { name: nameOf(before, by) }),
  reveals: whetherArmed,
  cue: () => ({ sound: 'gunshot', rank: 3 }),
});

export const clicked = event('clicked', {
  fields: { by: Id, target: v.optional(Id) },
  apply: (state, { by, target }) => assertExists(state, by, target),
  line: ({ by, target }, before) =>
    msg(/* {target} is a name, or "the rats". */ '{name} aims at {target}. Click: the gun is empty.', {
      name: nameOf(before, by),
      target: target ? nameOf(before, target) : quarryOf(before),
    }),
  label: ({ by }, before) => msg(/* Follows "Undo". */ '{name}’s shot', { name: nameOf(before, by) }),
  reveals: whetherArmed,
  cue: ({ by }, { after }) => ({
    sound: 'dryClick',
    rank: 1,
    banner: {
      icon: 'click',
      words: after.options.tokens
        ? msg('Click. {name} shows no bullet', { name: nameOf(after, by) })
        : msg('Click. {name} has no ammo', { name: nameOf(after, by) }),
      grave: true,
    },
  }),
});

/** Whether the gun fired. Having no ammo is never a refusal: the room learns that from the click alone. */
export function pullTrigger(step: Step<State>, by: string, bullet: boolean | undefined, target?: string): boolean {
  const from = ammoFor(step.state, by, bullet);
  step.add(from ? fired({ by, target, from }) : clicked({ by, target }));
  return from !== undefined;
}

export const shoot = command({
  fields: { by: Id, target: Id, bullet: Bullet },
  from: 'room',
  decide(step, { by, target, bullet }) {
    const refusal = checkCanFire(step.state, by, bullet) ?? checkPresent(step.state, target);
    if (refusal) return refusal;
    if (by === target) return refuse('self', msg('A shot needs another character as its target.'));
    return pullTrigger(step, by, bullet, target) ? harm(step, character(step.state, target), 'shot') : undefined;
  },
});

export const gunLowered = event('gun-lowered', {
  fields: { by: Id, hadWay: v.boolean(), onlyPlayed: v.optional(v.boolean()) },
  apply(state, { by }) {
    assertExists(state, by);
    state.gunshot = undefined;
  },
  line: ({ by, hadWay }, before) =>
    hadWay
      ? msg('Nobody dares to stop {name}.', { name: nameOf(before, by) })
      : msg('{name} lowers the gun.', { name: nameOf(before, by) }),
  label({ hadWay, onlyPlayed }) {
    if (onlyPlayed) return msg(/* Follows "Undo". */ 'the shooter’s demand');
    return hadWay ? undefined : msg(/* Follows "Undo". */ 'lowering the gun');
  },
});

const Demand = v.variant('kind', [
  v.object({ kind: v.picklist(['store', 'other', 'nothing']) }),
  v.object({ kind: v.picklist(['free', 'search', 'force-out']), who: Id }),
]);
export type Demand = v.InferOutput<typeof Demand>;

/** After a shot, the shooter gets one demand. Taking the store at gunpoint needs no strength. */
export const haveWay = command({
  fields: { demand: Demand },
  from: 'room',
  decide(step, { demand }, world) {
    if (!step.state.gunshot) return refuse('no-shot', msg('Nobody has just fired a shot.'));
    const { by } = step.state.gunshot;
    step.add(gunLowered({ by, hadWay: demand.kind !== 'nothing', onlyPlayed: demand.kind === 'other' || undefined }));
    if (demand.kind === 'store') return takeByForce(step, by, checkFree);
    if (demand.kind === 'free') return release.decide(step, demand, world);
    if (demand.kind === 'search') return takePocket(step, demand.who, by);
    if (demand.kind !== 'force-out') return undefined;
    return checkPresent(step.state, demand.who) ?? goOut(step, [demand.who], demand.who === by ? 'left' : 'forced');
  },
});
