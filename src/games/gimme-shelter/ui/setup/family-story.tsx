import { Strikethrough } from 'lucide-preact';
import type { VNode } from 'preact';
import { LIMITS, listed, type Message, msg } from '../../../../engine';
import { Button, checkLength, Dialog, Field, t, translate } from '../../../../ui';
import { ATTITUDES, RELATIONSHIPS, TIES, TRAITS } from '../../content/ideas';
import { arranged, plannedFamilies, plannedTraits, playerName, prepper, traits } from './plan';

const NOTES = [
  ['relationship', msg('What are you to each other?'), RELATIONSHIPS],
  ['tie', msg('How do you know the Prepper?'), TIES],
  ['attitude', msg('How do you feel about being here?'), ATTITUDES],
] as const;

function traitLabel(of: string, by: string): Message {
  const name = playerName(of);
  return of === by
    ? msg(/* Labels a trait that a player gives themselves. */ '{name}, in their own words', { name })
    : msg(/* Labels a trait that a relative gives to {name}. */ '{name}, says {relative}', {
        name,
        relative: playerName(by),
      });
}

export function checkStories(): Message | undefined {
  const notes = plannedFamilies().flatMap((family) => {
    const names = listed(family.members.map(playerName), 3);
    return NOTES.map(([key, question]) => ({
      what: msg(/* Names a text that is too long. */ 'The answer of {names} to “{question}”', { names, question }),
      text: family[key] ?? '',
    }));
  });
  const said = plannedTraits().map(({ of, by, text }) => ({
    what: msg(/* Names a text that is too long. */ 'The trait “{label}”', { label: traitLabel(of, by) }),
    text,
  }));
  return [...notes, ...said].map(({ what, text }) => checkLength(what, text, LIMITS.text)).find(Boolean);
}

function TraitField({ of, by }: { of: string; by: string }): VNode {
  const label = traitLabel(of, by);
  const mine = traits.value.find((trait) => trait.of === of && trait.by === by);
  const set = (text: string): void => {
    traits.value = [...traits.value.filter((trait) => trait.of !== of || trait.by !== by), { of, by, text }];
  };
  return (
    <Field label={translate(label)} value={mine?.text ?? ''} most={LIMITS.text} ideas={TRAITS} onChange={set}>
      {mine?.text && (
        <Button
          icon={Strikethrough}
          aria-label={t(/* A verb: cross out the trait with this label. */ 'Strike: {label}', { label })}
          onPress={() => set('')}
        />
      )}
    </Field>
  );
}

export function FamilyStory({ at, onClose }: { at: number; onClose(): void }): VNode {
  const family = plannedFamilies()[at];
  const members = family?.members ?? [prepper.value];
  const note = (key: string) => (text: string) => {
    arranged.value = plannedFamilies().map((other, place) => (place === at ? { ...other, [key]: text } : other));
  };
  const done = (
    <Button kind="main" onPress={onClose}>
      {t('Done')}
    </Button>
  );
  return (
    <Dialog title={translate(listed(members.map(playerName), 3))} size="wide" onClose={onClose} actions={done}>
      {family &&
        NOTES.map(([key, label, ideas]) => (
          <Field
            key={key}
            label={translate(label)}
            value={family[key] ?? ''}
            most={LIMITS.text}
            ideas={ideas}
            onChange={note(key)}
          />
        ))}
      <p class="muted">{t('Traits: a few words each. Anyone may strike one that they do not want to play.')}</p>
      <div class="tiles gs-traits">
        {members.flatMap((of) =>
          [of, ...members.filter((id) => id !== of)].map((by) => <TraitField key={`${of}\n${by}`} of={of} by={by} />),
        )}
      </div>
    </Dialog>
  );
}
