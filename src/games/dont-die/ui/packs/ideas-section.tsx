import type { VNode } from 'preact';
import { LIMITS, type Message, msg } from '../../../../engine';
import { CardLine, Cards, CardTitle } from '../../../../parts/packs/cards';
import { LinesField } from '../../../../parts/packs/fields';
import type { EditorProps, PackSection } from '../../../../parts/packs/pack-kit';
import { translate } from '../../../../ui';
import type { PackContent } from '../../content/pack-format';
import { type IdeaKind, MOST } from '../../rules/fields';

const KINDS: { kind: IdeaKind; name: Message; longest: number }[] = [
  { kind: 'scenes', name: msg('Places for scenes'), longest: MOST.phrase },
  { kind: 'needs', name: msg(/* A game term, in the plural. */ 'Needs'), longest: MOST.phrase },
  { kind: 'situational', name: msg('Situational Dangers'), longest: LIMITS.name },
  { kind: 'tools', name: msg('Tools'), longest: LIMITS.name },
  { kind: 'waysOut', name: msg('Ways out'), longest: MOST.phrase },
  { kind: 'obstacles', name: msg('Obstacles'), longest: MOST.phrase },
];

function Face({ item }: { item: { name: Message; ideas: string[] } }): VNode {
  return (
    <>
      <CardTitle>{item.name}</CardTitle>
      {item.ideas.map((idea, at) => (
        <CardLine key={at}>{idea}</CardLine>
      ))}
    </>
  );
}

function Preview({ content }: { content: PackContent }): VNode {
  const lists = KINDS.map(({ kind, name }) => ({ name, ideas: content.ideas[kind] }));
  return <Cards items={lists.filter(({ ideas }) => ideas.length)} Face={Face} />;
}

function Editor({ content: { ideas }, onChange }: EditorProps<PackContent>): VNode {
  return (
    <div class="pack-columns">
      {KINDS.map(({ kind, name, longest }) => (
        <LinesField
          key={kind}
          label={translate(name)}
          lines={ideas[kind]}
          most={MOST.ideas}
          longest={longest}
          rows={6}
          onChange={(lines) => onChange({ ideas: { ...ideas, [kind]: lines } })}
        />
      ))}
    </div>
  );
}

export const IDEAS_SECTION: PackSection<PackContent> = {
  name: msg(/* A part of a pack: suggestions for the table. */ 'Ideas'),
  isEmpty: ({ ideas }) => !Object.values(ideas).flat().length,
  Editor,
  Preview,
};
