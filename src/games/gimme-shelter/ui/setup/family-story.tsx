import type { VNode } from 'preact';
import { LIMITS, listed, type Message, msg } from '../../../../engine';
import { Button, checkLength, Dialog, t, translate } from '../../../../ui';
import { TRAITS } from '../../content/ideas';
import { type Sheet, STORY_PARTS } from '../../rules/stories';
import { checkPersona, DealButtons, IdeaField, PersonaFields, STORY_LABELS, StoryFields } from '../cast/story-fields';
import {
  personas,
  plannedCast,
  plannedFamilies,
  plannedHomes,
  plannedSheets,
  plannedTraits,
  planSheets,
  playerName,
  players,
  traits,
} from './plan';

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
    return STORY_PARTS.map((key) => ({
      what: msg(/* Names a text that is too long. */ 'The answer of {names} to “{question}”', {
        names,
        question: STORY_LABELS[key],
      }),
      text: family[key] ?? '',
    }));
  });
  const said = plannedTraits().map(({ of, by, text }) => ({
    what: msg(/* Names a text that is too long. */ 'The trait “{label}”', { label: traitLabel(of, by) }),
    text,
  }));
  return [
    ...[...notes, ...said].map(({ what, text }) => checkLength(what, text, LIMITS.text)),
    ...players().map(({ id, name }) => checkPersona(name, personas.value[id] ?? {})),
  ].find(Boolean);
}

function TraitField({ of, by, all }: { of: string; by: string; all: Sheet[] }): VNode {
  const label = traitLabel(of, by);
  const mine = traits.value.find((trait) => trait.of === of && trait.by === by);
  const set = (text: string): void => {
    traits.value = [...traits.value.filter((trait) => trait.of !== of || trait.by !== by), { of, by, text }];
  };
  return <IdeaField label={translate(label)} value={mine?.text ?? ''} ideas={TRAITS} all={all} onChange={set} />;
}

/** `at` is a place in `plannedSheets`. */
export function FamilyStory({ at, onClose }: { at: number; onClose(): void }): VNode | null {
  const all = plannedSheets();
  const [sheet, members] = [all[at], plannedHomes()[at]];
  if (!sheet || !members) return null;
  const change = (next: Sheet): void => planSheets(all.with(at, next));
  const actions = (
    <>
      <DealButtons cast={plannedCast()?.content} sheet={sheet} all={all} onChange={change} />
      <Button kind="main" onPress={onClose}>
        {t('Done')}
      </Button>
    </>
  );
  return (
    <Dialog title={translate(listed(members.map(playerName), 3))} size="wide" onClose={onClose} actions={actions}>
      {sheet.story && <StoryFields story={sheet.story} all={all} onChange={(story) => change({ ...sheet, story })} />}
      {members.map((of) => (
        <PersonaFields
          key={of}
          name={playerName(of)}
          persona={personas.value[of] ?? {}}
          onChange={(persona) => (personas.value = { ...personas.value, [of]: persona })}
        >
          {[of, ...members.filter((id) => id !== of)].map((by) => (
            <TraitField key={by} of={of} by={by} all={all} />
          ))}
        </PersonaFields>
      ))}
    </Dialog>
  );
}
