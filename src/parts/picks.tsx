import './picks.css';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LIMITS } from '../engine/limits';
import type { Phrase } from '../engine/message';
import { Choice } from '../ui/choice';
import { Field } from '../ui/field';
import { drawIdea, type IdeaSource, type IdeaTiers, tiersFrom, unused } from '../ui/ideas';
import { t, translate } from '../ui/translate';

interface GroupProps {
  label: ComponentChildren;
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
  /** A character's player, or a player's character. It shows under the name, and describes the button. */
  alias?: string;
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
      {among.map(({ id, name, alias, detail, lead, trail, blocked }) => (
        <Choice
          key={id}
          {...{ lead, trail, blocked }}
          aria-description={alias}
          detail={
            alias ? (
              <>
                <bdi class="alias" aria-hidden="true">
                  {alias}
                </bdi>
                {detail}
              </>
            ) : (
              detail
            )
          }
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
  ideas: IdeaSource;
  onChange(value: string): void;
}

const IDEAS_IN_SIGHT = 6;

function drawSeveral(tiers: IdeaTiers): string[] {
  const drawn: string[] = [];
  while (drawn.length < Math.min(IDEAS_IN_SIGHT, new Set(tiers.flat()).size)) drawn.push(drawIdea(tiers, drawn) ?? '');
  return drawn;
}

/** A name that can be typed, or picked from a few ideas so that nobody has to type. Another `label` deals new ones. */
export function NameOrIdea({ label, value, ideas, onChange }: NameOrIdeaProps): VNode {
  const inSight = useMemo(() => drawSeveral(tiersFrom(ideas)), [label]);
  return (
    <div class="stack">
      <Field
        most={LIMITS.name}
        label={label}
        value={value}
        ideas={() => [...unused(tiersFrom(ideas), inSight), inSight]}
        placeholder={t('Type one, or take an idea')}
        onChange={onChange}
      />
      <fieldset class="tiles ideas" aria-label={t('Ideas')}>
        {inSight.map((idea) => (
          <Choice key={idea} chosen={idea === value} onPress={() => onChange(idea)}>
            {translate(idea)}
          </Choice>
        ))}
      </fieldset>
    </div>
  );
}
