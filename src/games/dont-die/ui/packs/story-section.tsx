import type { VNode } from 'preact';
import { joined, LIMITS, msg } from '../../../../engine';
import { CardLine, PaperCard, WithPreview } from '../../../../parts/packs/cards';
import { LinesField } from '../../../../parts/packs/fields';
import type { EditorProps, PackSection } from '../../../../parts/packs/pack-kit';
import { Field, t } from '../../../../ui';
import { GENRES, PLACES, TIMES } from '../../content/ideas';
import type { PackContent } from '../../content/pack-format';
import { GOAL_KIND_NAMES } from '../../content/terms';
import { MOST, MOST_PLAYERS } from '../../rules/fields';
import { settingWords } from '../../rules/setup';
import { GoalFields } from '../parts/scenario-fields';

const isEmpty = ({ scenario: { goalKind, ...texts }, opening, dangers }: PackContent): boolean =>
  ![...Object.values(texts), opening, ...dangers].some(Boolean);

function Preview({ content }: { content: PackContent }): VNode | null {
  const { scenario, opening, dangers } = content;
  if (isEmpty(content)) return null;
  return (
    <PaperCard>
      <CardLine>{settingWords({ ...scenario, title: '' })}</CardLine>
      <CardLine label={msg('Read aloud')}>{opening}</CardLine>
      <CardLine label={msg('Central disaster')}>{dangers[0]}</CardLine>
      <CardLine label={GOAL_KIND_NAMES[scenario.goalKind]}>{scenario.goal}</CardLine>
      <CardLine label={msg('Other Core Dangers')}>{joined(dangers.slice(1))}</CardLine>
    </PaperCard>
  );
}

function Editor({ content, onChange }: EditorProps<PackContent>): VNode {
  const { scenario, opening, dangers } = content;
  const edit = (changes: Partial<typeof scenario>): void => onChange({ scenario: { ...scenario, ...changes } });
  const setting = (part: 'genre' | 'place' | 'time', label: string, ideas: readonly string[]): VNode => (
    <Field
      label={label}
      value={scenario[part]}
      ideas={ideas}
      most={LIMITS.name}
      onChange={(text) => edit({ [part]: text })}
    />
  );
  return (
    <WithPreview preview={<Preview content={content} />}>
      {setting('genre', t('Genre'), GENRES)}
      {setting('place', t('Place'), PLACES)}
      {setting('time', t(/* When the story is set. */ 'Time'), TIMES)}
      <Field
        label={t('Opening to read aloud')}
        rows={5}
        value={opening}
        most={MOST.opening}
        onChange={(text) => onChange({ opening: text })}
      />
      <LinesField
        label={t('Core Dangers, the central disaster first')}
        lines={dangers}
        most={MOST_PLAYERS}
        longest={LIMITS.name}
        onChange={(lines) => onChange({ dangers: lines })}
      />
      <GoalFields scenario={scenario} onChange={edit} />
    </WithPreview>
  );
}

export const STORY_SECTION: PackSection<PackContent> = {
  name: msg(/* A part of a pack. */ 'pack::Scenario'),
  isEmpty,
  Editor,
  Preview,
};
