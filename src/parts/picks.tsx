import './picks.css';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { chanceFrom } from '../engine/chance';
import { LIMITS } from '../engine/limits';
import type { Phrase } from '../engine/message';
import { sameWords } from '../engine/names';
import { Choice } from '../ui/choice';
import { Field } from '../ui/field';
import { t, translate } from '../ui/translate';

interface GroupProps {
  label: string;
  class?: string;
  children: ComponentChildren;
}

export function Group({ label, class: extra = 'tiles', children }: GroupProps): VNode {
  return (
    <fieldset>
      <legend class="eyebrow">{label}</legend>
      <div class={extra}>{children}</div>
    </fieldset>
  );
}

export interface Tile<Id = string>
  extends Pick<ComponentProps<typeof Choice>, 'detail' | 'lead' | 'trail' | 'blocked'> {
  id: Id;
  name: Phrase;
}

interface PicksProps<Id> extends Omit<GroupProps, 'children'> {
  among: readonly Tile<Id>[];
  /** What is picked: one, several or none. */
  value?: Id | Id[];
  onChange(id: Id): void;
}

/** A labelled group of players, characters, Assets or Dangers to pick from. */
export function Picks<Id>({ among, value, onChange, ...group }: PicksProps<Id>): VNode {
  const picked: unknown[] = [value].flat();
  return (
    <Group class="row chips" {...group}>
      {among.map(({ id, name, detail, lead, trail, blocked }) => (
        <Choice
          key={id}
          {...{ detail, lead, trail, blocked }}
          chosen={picked.includes(id)}
          onPress={() => onChange(id)}
        >
          {translate(name)}
        </Choice>
      ))}
    </Group>
  );
}

interface NameOrIdeaProps {
  label: string;
  value: string;
  ideas: readonly string[];
  /** Names that are in play already, and so no use as ideas. */
  taken?: readonly { name: string }[];
  onChange(value: string): void;
}

/** A name that can be typed, or picked from a few ideas so that nobody has to type. */
export function NameOrIdea({ label, value, ideas, taken = [], onChange }: NameOrIdeaProps): VNode {
  const shuffled = useMemo(() => chanceFrom(String(Math.random()))().shuffle(ideas), [ideas]);
  const free = shuffled.filter((idea) => !taken.some(({ name }) => sameWords(translate(name), translate(idea))));
  return (
    <div class="stack">
      <Field
        most={LIMITS.name}
        label={label}
        value={value}
        ideas={free}
        placeholder={t('Type one, or take an idea')}
        onChange={onChange}
      />
      <fieldset class="tiles ideas" aria-label={t('Ideas')}>
        {free.slice(0, 6).map((idea) => (
          <Choice key={idea} chosen={idea === value} onPress={() => onChange(idea)}>
            {translate(idea)}
          </Choice>
        ))}
      </fieldset>
    </div>
  );
}
