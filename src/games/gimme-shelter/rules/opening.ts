import * as v from 'valibot';
import { FreeText, Id, listOf, msg, refuse, Text, tidy } from '../../../engine';
import { PACK, WORTH } from '../content/pack';
import { Premise, ReadyCast } from './casting';
import { FamilyPlan, proposeFamilies, tidyFamily } from './families';
import { Card, Family, LONGEST_LIST, MOST_PLAYERS, Name, Options, ROSTER, Worth } from './fields';
import { FIRST_PACK, FIRST_WORTH } from './first-edition';
import { character, idsOf, nameOf, namesOf, newCharacter, unique } from './people';
import { PERSONA, TYPED_PERSONA, tidyPersona } from './personas';
import { command, event, type State, USUAL_OPTIONS } from './state';

const FROM_PACKS = { premise: v.optional(Premise), readyCast: v.optional(ReadyCast) };

/** People are given by name, and get their ids when the game opens. Only `names` is needed: the rest can follow later. */
const Opening = v.object({
  names: listOf(FreeText, LONGEST_LIST),
  prepper: v.optional(FreeText),
  families: v.optional(listOf(FamilyPlan, LONGEST_LIST)),
  traits: v.optional(listOf(v.object({ of: FreeText, text: FreeText }), LONGEST_LIST)),
  personas: v.optional(listOf(v.object({ of: FreeText, ...TYPED_PERSONA }), LONGEST_LIST)),
  options: v.optional(v.partial(Options)),
  ...FROM_PACKS,
});
export type Opening = v.InferOutput<typeof Opening>;

const MOST_IN_PACK = 200;

const Player = v.object({ id: Id, name: Name, family: v.optional(Id), traits: listOf(Text, MOST_PLAYERS), ...PERSONA });

export const opened = event('opened', {
  fields: {
    players: listOf(Player, MOST_PLAYERS),
    prepper: Id,
    families: listOf(Family, MOST_PLAYERS),
    options: Options,
    pack: v.optional(listOf(Card, MOST_IN_PACK), FIRST_PACK),
    worth: v.optional(Worth, FIRST_WORTH),
    ...FROM_PACKS,
  },
  apply(state, { players, prepper, families, options, pack, worth, premise, readyCast }) {
    if (state.seats > 0) throw new Error('it opens a game that is already open');
    state.characters = players.map(({ id, name, family, traits, ...persona }) => ({
      ...newCharacter(id, name, family, traits),
      ...persona,
    }));
    if (unique(idsOf(state.characters)).length < players.length) throw new Error('it seats one player twice');
    state.prepper = character(state, prepper).id;
    state.control = { by: 'prepper', who: prepper };
    state.families = structuredClone(families);
    // Real tokens leave the app no books to close.
    state.options = { ...structuredClone(options), closedBooks: options.closedBooks && !options.tokens };
    state.pack = structuredClone(pack);
    state.worth = { ...worth };
    if (premise) state.premise = structuredClone(premise);
    if (readyCast) state.readyCast = structuredClone(readyCast);
    state.seats = players.length;
  },
  line({ players, prepper }) {
    const room = { characters: players.map(({ id, name }) => newCharacter(id, name)) };
    const guests = idsOf(room.characters).filter((id) => id !== prepper);
    return msg('{name}, the Prepper, takes in {guests}.', {
      name: nameOf(room, prepper),
      guests: namesOf(room, guests),
    });
  },
  label: () => msg(/* Follows "Undo". */ 'opening the bunker'),
});

export const open = command({
  fields: Opening.entries,
  from: 'room',
  decide(step, opening) {
    if (step.state.seats > 0) return refuse('already-open', msg('This game has already begun.'));
    const names = opening.names.map(tidy);
    const prepper = tidy(opening.prepper ?? names[0] ?? '');
    const options = { ...USUAL_OPTIONS, ...opening.options };
    const refusal = ROSTER.checkNames(names);
    if (refusal) return refusal;
    if (!names.includes(prepper)) return refuse('no-prepper', msg('Choose one of the players as the Prepper.'));

    const guests = names.filter((name) => name !== prepper);
    const plans = opening.families ?? proposeFamilies(guests);
    const housed = plans.flatMap(({ members }) => members.map(tidy));
    if (housed.length !== guests.length || !guests.every((guest) => housed.includes(guest))) {
      return refuse('families', msg('Every guest belongs to exactly one family, and the Prepper to none.'));
    }
    const families = plans.filter(({ members }) => members.length > 0);
    const players = names.map((name, seat) => {
      const home = families.findIndex(({ members }) => members.map(tidy).includes(name));
      const traits = (opening.traits ?? []).filter(({ of }) => tidy(of) === name).map(({ text }) => tidy(text));
      return {
        id: `p${seat + 1}`,
        name,
        family: home < 0 ? undefined : `f${home + 1}`,
        traits: traits.filter(Boolean),
        ...tidyPersona(opening.personas?.find(({ of }) => tidy(of) === name) ?? {}),
      };
    });
    const stories = families.map((story, at) => tidyFamily(`f${at + 1}`, story));
    return step.add(
      opened({
        players,
        prepper: `p${names.indexOf(prepper) + 1}`,
        families: stories,
        options,
        pack: PACK,
        worth: WORTH,
        premise: opening.premise,
        readyCast: opening.readyCast,
      }),
    );
  },
});

/** The same people, families and options, for another game. */
export function openingOf(state: State): Opening {
  const { characters, families, prepper, options, premise, readyCast } = state;
  return {
    names: characters.map(({ name }) => name),
    prepper: character(state, prepper).name,
    families: families.map(({ id, ...story }) => ({
      ...story,
      members: characters.filter(({ family }) => family === id).map(({ name }) => name),
    })),
    traits: characters.flatMap(({ name, traits }) => traits.map((text) => ({ of: name, text }))),
    personas: characters.map(({ name, alias, pronouns }) => ({ of: name, alias, pronouns })),
    options,
    premise,
    readyCast,
  };
}
