import * as v from 'valibot';
import { FreeText, Id, LIMITS, msg, tidy } from '../../../engine';
import { character, nameOf } from './people';
import { command, event } from './state';

const Short = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.name)));

/** Whom a player plays. `alias` is the character's name; everywhere else a person goes by the player's. */
export const PERSONA = { alias: Short, pronouns: Short };
export const TYPED_PERSONA = { alias: v.optional(FreeText), pronouns: v.optional(FreeText) };

export interface Persona {
  alias?: string;
  pronouns?: string;
}

export function tidyPersona({ alias = '', pronouns = '' }: Persona): Persona {
  return { alias: tidy(alias) || undefined, pronouns: tidy(pronouns) || undefined };
}

export const personaSet = event('persona-set', {
  fields: { who: Id, ...PERSONA },
  apply(state, { who, alias, pronouns }) {
    Object.assign(character(state, who), { alias, pronouns });
  },
  line({ who, alias }, before) {
    const name = nameOf(before, who);
    return alias && alias !== character(before, who).alias
      ? msg(/* {alias} is the name of a character. */ '{name} plays {alias}.', { name, alias })
      : msg('{name}’s character is changed.', { name });
  },
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'changing {name}’s character', { name: nameOf(before, who) }),
});

/** A part that is left out stays as it is, and an empty one is struck. */
export const setPersona = command({
  fields: { who: Id, ...TYPED_PERSONA },
  from: ({ who }) => who,
  decide(step, { who, ...typed }) {
    const old = character(step.state, who);
    const { alias = old.alias, pronouns = old.pronouns } = typed;
    return step.add(personaSet({ who, ...tidyPersona({ alias, pronouns }) }));
  },
});
