import type { VNode } from 'preact';
import { FreeText } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { t } from '../../../../ui';
import type { Command } from '../../rules/game';
import { STORY_PARTS, storyOf } from '../../rules/stories';
import type { Person } from '../../rules/view';
import { checkPersona, PersonaFields, StoryFields, TraitFields } from '../cast/story-fields';
import type { InDialog } from '../table';

/** Only what was edited here is sent, and every other field follows what the rest of the family writes. */
export function OwnStory({ table, me, onClose }: InDialog & { me: Person }): VNode {
  const { families, characters } = table.view.value;
  const { id: who, name, alias = '', pronouns = '' } = me;
  const family = families.find(({ id }) => id === me.family);
  const initial = { ...storyOf(family ?? {}), alias, pronouns, traits: me.traits.join('\n') };
  const fields = Object.fromEntries(Object.keys(initial).map((key) => [key, FreeText]));
  const draft = table.draft({ key: 'own-story', moment: 0, fields, initial });
  const { value, edits } = draft;
  const traits = value.traits ? value.traits.split('\n') : [];
  const all = [
    { traits: [traits, ...characters.map((person) => person.traits)] },
    ...families.map((other) => ({ story: storyOf(other), traits: [] })),
  ];
  const { label, relationship, tie, attitude } = edits;
  const commands: (Command | false)[] = [
    STORY_PARTS.some((part) => part in edits) && { type: 'set-family-story', who, label, relationship, tie, attitude },
    ('alias' in edits || 'pronouns' in edits) && {
      type: 'set-persona',
      who,
      alias: edits.alias,
      pronouns: edits.pronouns,
    },
    'traits' in edits && { type: 'set-traits', who, traits },
  ];
  return (
    <CommandDialog
      table={table}
      title={t('My story')}
      size="full"
      draft={draft}
      commands={commands}
      blocked={commands.some(Boolean) ? checkPersona(name, edits) : t('Nothing has been changed yet.')}
      action={t('Keep the story')}
      onClose={onClose}
    >
      <PersonaFields name={name} persona={value} onChange={({ alias, pronouns }) => draft.set({ alias, pronouns })}>
        <TraitFields name={name} traits={value.traits ?? ''} all={all} onChange={(traits) => draft.set({ traits })} />
      </PersonaFields>
      {family && (
        <>
          <h3 class="sign">{t('Family')}</h3>
          <p class="muted">{t('Your family shares these answers. Split the questions between you.')}</p>
          <StoryFields story={storyOf(value)} all={all} onChange={draft.set} />
        </>
      )}
    </CommandDialog>
  );
}
