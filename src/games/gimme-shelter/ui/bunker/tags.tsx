import { DoorOpen, Hand, HardHat, KeyRound, Link2, Skull, Thermometer, Utensils } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Message, msg } from '../../../../engine';
import { type IconType, t, translate } from '../../../../ui';
import type { Supplies } from '../../rules/fields';
import { isRestrained } from '../../rules/people';
import { appetite } from '../../rules/rations';
import { inWords, isNothing, NOTHING } from '../../rules/supplies';
import type { Person, View } from '../../rules/view';

export interface Tag {
  tone: 'dead' | 'outside' | 'unwell' | 'restrained' | 'power' | 'plain';
  Icon: IconType;
  word: Message;
}

const COLOURS: Partial<Record<Tag['tone'], string>> = { power: 'accent', unwell: 'harm' };

/** What someone still needs to eat, unless that is just the usual ration. */
function mealOf(person: Person): Message | undefined {
  const needed = appetite(person);
  if (needed === 0) return msg('Has eaten');
  if (person.plate > 0) return msg(/* Rations of food. */ 'Needs {count} more', { count: needed });
  return person.bug ? msg(/* Rations of food. */ 'Needs {count}', { count: needed }) : undefined;
}

/** Everything that is true of someone, the gravest first. */
export function tagsOf(view: View, person: Person): Tag[] {
  if (person.health === 'dead') return [{ tone: 'dead', Icon: Skull, word: msg('Dead') }];
  if (person.left) return [{ tone: 'outside', Icon: DoorOpen, word: msg('Outside') }];
  const controls = view.control.who === person.id;
  const role =
    person.id === view.prepper
      ? msg('Prepper')
      : controls && msg(/* A tag on whoever controls the supplies. */ 'Store');
  const holds = view.characters.some(({ heldBy }) => heldBy.includes(person.id));
  const meal = mealOf(person);
  const tags: (Tag | false)[] = [
    person.health === 'unwell' && { tone: 'unwell', Icon: Thermometer, word: msg('Unwell') },
    isRestrained(person) && { tone: 'restrained', Icon: Link2, word: msg('Restrained') },
    holds && { tone: 'plain', Icon: Hand, word: msg(/* A tag on someone who restrains another. */ 'Holding') },
    role && { tone: controls ? 'power' : 'plain', Icon: controls ? KeyRound : HardHat, word: role },
    meal !== undefined && { tone: 'plain', Icon: Utensils, word: meal },
  ];
  return tags.filter((tag) => tag !== false);
}

/** The room's view has a pocket only in the replay of a finished game. */
export function Tags({ tags, pocket = NOTHING }: { tags: Tag[]; pocket?: Supplies }): VNode | null {
  if (tags.length === 0 && isNothing(pocket)) return null;
  return (
    <span class="row gs-tags">
      {tags.map(({ tone, Icon, word }, place) => (
        <span key={place} class={`gs-tag ${COLOURS[tone] ?? ''}`}>
          <Icon /> {translate(word)}{' '}
        </span>
      ))}
      {!isNothing(pocket) && <span class="accent">{t('Pocket: {supplies}', { supplies: inWords(pocket) })}</span>}
    </span>
  );
}
