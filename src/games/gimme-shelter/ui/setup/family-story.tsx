import { Strikethrough } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Phrase } from '../../../../engine';
import { isolate, LIMITS, listedInEnglish } from '../../../../engine';
import { Button, checkLength, Dialog, Field } from '../../../../ui';
import { ATTITUDES, RELATIONSHIPS, TIES, TRAITS } from '../../content/ideas';
import { arranged, plannedFamilies, plannedTraits, playerName, prepper, traits } from './plan';

const NOTES = [
  ['relationship', 'What are you to each other?', RELATIONSHIPS],
  ['tie', 'How do you know the Prepper?', TIES],
  ['attitude', 'How do you feel about being here?', ATTITUDES],
] as const;

function traitLabel(of: string, by: string): string {
  const [subject, speaker] = [of, by].map(playerName).map(isolate);
  return of === by ? `${subject}, in their own words` : `${subject}, says ${speaker}`;
}

export function checkStories(): Phrase | undefined {
  const notes = plannedFamilies().flatMap((family) => {
    const whose = listedInEnglish(family.members.map(playerName), 3);
    return NOTES.map(([key, label]) => ({ what: `The answer of ${whose} to “${label}”`, text: family[key] ?? '' }));
  });
  const said = plannedTraits().map(({ of, by, text }) => ({ what: `The trait “${traitLabel(of, by)}”`, text }));
  return [...notes, ...said].map(({ what, text }) => checkLength(what, text, LIMITS.text)).find(Boolean);
}

function TraitField({ of, by }: { of: string; by: string }): VNode {
  const label = traitLabel(of, by);
  const mine = traits.value.find((trait) => trait.of === of && trait.by === by);
  const set = (text: string): void => {
    traits.value = [...traits.value.filter((trait) => trait.of !== of || trait.by !== by), { of, by, text }];
  };
  return (
    <Field label={label} value={mine?.text ?? ''} most={LIMITS.text} ideas={TRAITS} onChange={set}>
      {mine?.text && <Button icon={Strikethrough} aria-label={`Strike: ${label}`} onPress={() => set('')} />}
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
      Done
    </Button>
  );
  return (
    <Dialog title={listedInEnglish(members.map(playerName), 3)} size="wide" onClose={onClose} actions={done}>
      {family &&
        NOTES.map(([key, label, ideas]) => (
          <Field
            key={key}
            label={label}
            value={family[key] ?? ''}
            most={LIMITS.text}
            ideas={ideas}
            onChange={note(key)}
          />
        ))}
      <p class="muted">Traits: a few words each. Anyone may strike one that they do not want to play.</p>
      <div class="tiles gs-traits">
        {members.flatMap((of) =>
          [of, ...members.filter((id) => id !== of)].map((by) => <TraitField key={`${of}\n${by}`} of={of} by={by} />),
        )}
      </div>
    </Dialog>
  );
}
