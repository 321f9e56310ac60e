import type { VNode } from 'preact';
import { FreeText, listed } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { t, translate } from '../../../../ui';
import type { Command } from '../../rules/game';
import { type Sheet, STORY_PARTS, storyOf } from '../../rules/stories';
import { type Household, households, type Person } from '../../rules/view';
import type { InDialog } from '../table';
import { checkPersona, DealButtons, PersonaFields, StoryFields, TraitFields } from './story-fields';

function sheetOf({ family, members }: Household): Sheet {
  return { story: family && storyOf(family), traits: members.map(({ traits }) => traits) };
}

/** A draft keeps only flat text, so each member's parts are keys of their own, and traits are one a line. */
function textsOfHome({ family, members }: Household): Record<string, string> {
  const own = members.flatMap(({ id, alias = '', pronouns = '', traits }) => [
    [`${id}/alias`, alias],
    [`${id}/pronouns`, pronouns],
    [`${id}/traits`, traits.join('\n')],
  ]);
  return { ...(family && storyOf(family)), ...Object.fromEntries(own) };
}

/** A family's story, characters and traits, once the game has begun. */
export function StoryDialog({ table, home, onClose }: InDialog & { home: Household }): VNode {
  const { family, members } = home;
  const initial = textsOfHome(home);
  const fields = Object.fromEntries(Object.keys(initial).map((key) => [key, FreeText]));
  const draft = table.draft({ key: `story/${home.id}`, moment: 0, fields, initial });
  const { value, edits } = draft;
  const linesOf = ({ id }: Person): string[] => (value[`${id}/traits`] ?? '').split('\n');
  const personaOf = ({ id }: Person, texts = edits) => ({
    alias: texts[`${id}/alias`],
    pronouns: texts[`${id}/pronouns`],
  });

  const sheet = { story: family && storyOf(value), traits: members.map((person) => linesOf(person).filter(Boolean)) };
  const all = [sheet, ...households(table.view.value).map(sheetOf)];
  const setSheet = ({ story, traits }: Sheet): void =>
    draft.set({
      ...story,
      ...Object.fromEntries(members.map(({ id }, at) => [`${id}/traits`, traits[at]?.join('\n')])),
    });

  const { label, relationship, tie, attitude } = edits;
  const commands = members.flatMap((person, at): (Command | false)[] => {
    const [who, persona] = [person.id, personaOf(person)];
    const retold = at === 0 && STORY_PARTS.some((part) => part in edits);
    return [
      retold && { type: 'set-family-story', who, label, relationship, tie, attitude },
      (persona.alias ?? persona.pronouns) !== undefined && { type: 'set-persona', who, ...persona },
      `${who}/traits` in edits && { type: 'set-traits', who, traits: linesOf(person) },
    ];
  });
  const tooLong = members.map((person) => checkPersona(person.name, personaOf(person))).find(Boolean);
  return (
    <CommandDialog
      table={table}
      title={translate(
        listed(
          members.map(({ name }) => name),
          3,
        ),
      )}
      size="wide"
      draft={draft}
      commands={commands}
      blocked={commands.some(Boolean) ? tooLong : t('Nothing has been changed yet.')}
      action={t('Keep the story')}
      actions={<DealButtons sheet={sheet} all={all} onChange={setSheet} />}
      onClose={onClose}
    >
      {sheet.story && <StoryFields story={sheet.story} all={all} onChange={draft.set} />}
      {members.map((person) => {
        const { id, name } = person;
        return (
          <PersonaFields
            key={id}
            name={name}
            persona={personaOf(person, value)}
            onChange={({ alias, pronouns }) => draft.set({ [`${id}/alias`]: alias, [`${id}/pronouns`]: pronouns })}
          >
            <TraitFields
              name={name}
              traits={value[`${id}/traits`] ?? ''}
              all={all}
              onChange={(traits) => draft.set({ [`${id}/traits`]: traits })}
            />
          </PersonaFields>
        );
      })}
    </CommandDialog>
  );
}
