import type { VNode } from 'preact';
import { joined, type Message, msg, type Phrase, RANKS } from '../../../engine';
import { Button, Choice, Fitted, t, translate } from '../../../ui';
import type { Rank } from '../rules/fields';
import { type Known, present, type Room } from '../rules/people';

interface PeopleProps {
  label: string;
  people: readonly Known[];
  /** Answers that are not people, such as the vote. They come first. */
  also?: readonly { id: string; name: Phrase; detail?: Phrase }[];
  chosen?: readonly (string | undefined)[];
  /** Why someone cannot be picked. It must follow from what the room can see. */
  why?(id: string): Phrase | undefined;
  onPick(id: string): unknown;
}

function detailOf({ health, heldBy, left }: Known): Message {
  const words = [
    left !== undefined && msg('Outside'),
    health === 'dead' && msg('Dead'),
    health === 'unwell' && msg('Unwell'),
    heldBy.length > 0 && msg('Restrained'),
  ];
  return joined(words.filter((word) => word !== false));
}

export function PickPeople({ label, people, also = [], chosen = [], why, onPick }: PeopleProps): VNode {
  const answers = [...also, ...people.map((person) => ({ ...person, detail: detailOf(person) }))];
  return (
    <fieldset class="gs-pick">
      <legend class="eyebrow">{label}</legend>
      <div class="tiles" data-few={answers.length <= 8}>
        {answers.map(({ id, name, detail }) => (
          <Choice
            key={id}
            chosen={chosen.includes(id)}
            detail={translate(detail)}
            blocked={why?.(id)}
            onPress={() => onPick(id)}
          >
            <Fitted text={translate(name)} />
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}

interface KeysProps<Key> {
  label: string;
  keys: readonly Key[];
  chosen?: Key;
  onPick(key: Key): unknown;
}

/** A keypad: one tap enters a rank or a count. */
export function Keys<Key extends string | number>({ label, keys, chosen, onPick }: KeysProps<Key>): VNode {
  return (
    <fieldset>
      <legend class="eyebrow">{label}</legend>
      <div class="tiles gs-keys">
        {keys.map((key) => (
          <Button
            quick
            key={key}
            class={key === 'joker' ? 'figure gs-wide-key' : 'figure'}
            aria-pressed={chosen === undefined ? undefined : key === chosen}
            onPress={() => onPick(key)}
          >
            {key === 'joker' ? t(/* A playing card. */ 'joker') : key}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export const THE_VOTE = {
  id: '',
  name: msg(/* The majority, where it controls the store in place of a person. */ 'The vote'),
};
export const RANKS_AND_JOKER: readonly Rank[] = [...RANKS, 'joker'];

export function everyoneBut(room: Room, who: string | undefined): Known[] {
  return present(room).filter(({ id }) => id !== who);
}

export function countsTo(last: number, first = 0): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}
