import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isRefusal } from '../../engine/game';
import { LIMITS } from '../../engine/limits';
import { msg } from '../../engine/message';
import { PACK_LIMITS, type Pack } from '../../engine/pack';
import { erasePack, packRows, packTrouble, refreshPacks } from '../../host/packs';
import { asTyped } from '../../host/uncut-packs';
import type { GameCover } from '../../parts/kit';
import { LinesField, NeededField } from '../../parts/packs/fields';
import type { PackKit } from '../../parts/packs/pack-kit';
import type { PackRow } from '../../storage/packs';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Field } from '../../ui/field';
import { Problem } from '../../ui/notices';
import { Screen } from '../../ui/screen';
import { t, translate } from '../../ui/translate';
import { useGameLook } from '../accent';
import { BackArrow } from '../arrows';
import { coverOf } from '../covers';
import { kits } from '../kits';
import { NotHere } from '../not-here';
import { go } from '../routes';
import { LanguageField } from './language-field';
import { blankPack, PAST_A_LIMIT, packKitOf, readable, startPack } from './listed-pack';
import { type ChangePack, useEditing } from './use-editing';

/** A new pack in which nothing has been typed. It is erased if the editor is left like that. */
let untouched: string | undefined;

export async function startBlankPack(game: string, kit: PackKit): Promise<void> {
  const id = await startPack(
    blankPack(game, kit, t(/* The title of a pack, until it is given one. */ 'Untitled pack')),
    kit,
  );
  if (!isRefusal(id)) untouched = id;
}

function Heading({ pack, onChange }: { pack: Pack; onChange(changes: Partial<Pack>): void }): VNode {
  return (
    <div class="pack-columns">
      <div class="stack">
        <NeededField
          label={t(/* Of a pack. */ 'pack::Title')}
          value={pack.title}
          most={LIMITS.name}
          onChange={(title) => onChange({ title })}
        />
        <Field label={t('Author')} value={pack.author} most={LIMITS.name} onChange={(author) => onChange({ author })} />
        <LanguageField value={pack.language} onChange={(language) => onChange({ language })} />
      </div>
      <LinesField
        label={t(/* Warnings about what the game may touch on. */ 'Content notes')}
        lines={pack.contentNotes}
        most={PACK_LIMITS.contentNotes}
        longest={PACK_LIMITS.contentNote}
        onChange={(contentNotes) => onChange({ contentNotes })}
      />
    </div>
  );
}

function Editor({ stored, row, kit, cover }: { stored: Pack; row: PackRow; kit: PackKit; cover: GameCover }): VNode {
  useGameLook(cover);
  const { id } = stored;
  useLayoutEffect(() => () => void (untouched === id && erasePack(id)), [id]);
  const { pack, problem, revision, change } = useEditing(asTyped(stored, row), kit);
  const edit: ChangePack = (heading, content) => {
    untouched = undefined;
    change(heading, content);
  };
  const sections = kit.sections.filter(({ cards }) => cards || !row.ownCards);
  const tab = useSignal(0);
  const section = sections[tab.value - 1];
  const names = [
    msg(/* A pack’s title, author and content notes. */ 'pack::About'),
    ...sections.map(({ name }) => name),
  ];
  const leave = (): void => go({ page: 'packs' });
  return (
    <>
      <header class="top-bar pack-bar">
        <Button kind="ghost" icon={BackArrow} aria-label={t('Packs')} onPress={leave} />
        <h1 class="sign one-line">
          <bdi>{translate(pack.title)}</bdi>
        </h1>
      </header>
      <main class="page-body">
        <Screen
          prompt={
            problem ? (
              <Problem>{problem}</Problem>
            ) : (
              <p class={row.uncut ? 'harm' : 'muted'}>
                {row.uncut
                  ? translate(PAST_A_LIMIT)
                  : t('Edition {edition}. It is saved as you type.', { edition: stored.edition })}
              </p>
            )
          }
          actions={
            <Button kind="main" onPress={leave}>
              {t('Done')}
            </Button>
          }
        >
          <div class="tiles pack-tabs">
            {names.map((name, at) => (
              <Choice key={at} chosen={at === tab.value} onPress={() => (tab.value = at)}>
                {translate(name)}
              </Choice>
            ))}
          </div>
          <div class="step-body" key={`${tab.value}/${revision}`}>
            {section ? (
              <section.Editor content={pack.content} onChange={(changes) => edit({}, changes)} />
            ) : (
              <Heading pack={pack} onChange={edit} />
            )}
          </div>
        </Screen>
      </main>
    </>
  );
}

export function PackEditor({ id }: { id: string }): VNode | null {
  useLayoutEffect(() => void (packRows.peek() ?? refreshPacks()), []);
  if (!packRows.value && !packTrouble.value) return null;
  const row = packRows.value?.find(({ pack }) => pack.id === id);
  if (!row) return <NotHere problem={msg('That pack is not on this device.')} />;
  const { game } = row.pack;
  const [cover, kit, stored] = [coverOf(game), packKitOf(game), readable({ pack: row.pack, row })];
  if (cover && !kits.value[game]) return null;
  if (cover && kit && stored) return <Editor stored={stored} row={row} kit={kit} cover={cover} />;
  return (
    <NotHere
      problem={msg('This Go-Bag cannot read that pack. It may be from a newer one, and can still be exported.')}
    />
  );
}
