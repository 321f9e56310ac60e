import { type ReadonlySignal, useSignal } from '@preact/signals';
import { CircleHelp, Eraser, HeartHandshake, Package, Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { clearSetup, setupDraft } from '../../client/device';
import type { Refusal, Typed } from '../../engine/game';
import type { CustomItem } from '../../engine/kit';
import { NO_NOTES, slotSet } from '../../engine/notes';
import type { OfferedPack } from '../../engine/pack';
import { changeCustomContent, customContent } from '../../host/custom-content';
import { limitsNote, startGame } from '../../host/new-game';
import { packsOf } from '../../host/packs';
import { earlierGroups, latestGameOf } from '../../host/shelf';
import type { CustomContent, GameCover, GameKit } from '../../parts/kit';
import { plannedSlotEnd } from '../../parts/slot/slot-question';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { ErrorBoundary } from '../../ui/error-boundary';
import { t } from '../../ui/translate';
import { CareDialog } from '../dialogs/care-dialog';
import { PrintDialog } from '../dialogs/print-dialog';
import { RulesDialog } from '../dialogs/rules-dialog';
import { enter, withStored } from '../opening';
import { go } from '../routes';
import { useShelf } from '../use-shelf';
import { withFirstDrafts } from './first-drafts';
import { limitsSpec } from './limits';
import { Lobby } from './lobby';

type SetupDialog = 'care' | 'rules' | 'clear' | 'print';

function customContentOf<Item extends CustomItem>(game: string): CustomContent<Item> {
  return { items: customContent<Item>(game), change: (edit) => changeCustomContent(game, edit) };
}

async function earlierGame(game: string, group: readonly string[]): Promise<Typed[]> {
  const row = latestGameOf(group, game);
  if (!row) return [];
  // A game that cannot be read still gives its names.
  return withStored(row.id, async ({ timeline }, kit) => [kit.again(timeline.state)].flat()).catch(() => []);
}

export function SetupPage({ cover, kit }: { cover: GameCover; kit: GameKit }): VNode {
  // Earlier groups come from the shelf.
  useShelf();
  const packs = useMemo(() => packsOf(cover.id, kit.packs), [cover, kit]);
  const limits = setupDraft(cover.id, limitsSpec(NO_NOTES));
  const dialog = useSignal<SetupDialog | undefined>(undefined);
  const open = (name?: SetupDialog): void => {
    dialog.value = name;
  };
  const start = async (commands: Typed | Typed[]): Promise<Refusal | undefined> => {
    const ends = plannedSlotEnd(cover.id);
    const notes = [...limitsNote(limits.value), ...(ends ? [slotSet({ ends })] : [])];
    const creating = withFirstDrafts(startGame(cover.id, kit.rules, commands, notes), kit);
    const refusal = await enter(creating, { replace: true });
    if (!refusal) clearSetup(cover.id);
    return refusal;
  };
  // Clearing also draws the setup afresh, which is the way out if a draft has broken it.
  const clearings = useSignal(0);
  const clear = (): void => {
    clearSetup(cover.id);
    clearings.value++;
  };
  const tools = (
    <>
      <Button kind="ghost" icon={Eraser} onPress={() => open('clear')}>
        {t('Clear all')}
      </Button>
      <Button icon={HeartHandshake} onPress={() => open('care')}>
        {t(/* Warnings about what the game may touch on. */ 'Content notes')}
      </Button>
      {kit.packs && (
        <Button
          kind="ghost"
          class="packs-from-setup"
          icon={Package}
          aria-label={t('Packs')}
          onPress={() => go({ page: 'packs' })}
        />
      )}
      <Button kind="ghost" icon={Printer} aria-label={t('Print')} onPress={() => open('print')} />
      <Button kind="ghost" icon={CircleHelp} aria-label={t('Rules for this screen')} onPress={() => open('rules')} />
    </>
  );
  return (
    <Lobby cover={cover} title={cover.title} limits={limits.value} tools={tools}>
      <ErrorBoundary key={clearings.value}>
        <kit.Setup
          game={cover.id}
          packs={<Content,>() => packs as ReadonlySignal<OfferedPack<Content>[]>}
          earlierGroups={earlierGroups()}
          earlierGame={(group) => earlierGame(cover.id, group)}
          customContent={() => customContentOf(cover.id)}
          start={start}
        />
      </ErrorBoundary>
      {dialog.value === 'care' && (
        <CareDialog kit={kit} packNotes={kit.planned?.asPack().contentNotes} limits={limits} onClose={() => open()} />
      )}
      {dialog.value === 'print' && (
        <PrintDialog cover={cover} kit={kit} pack={kit.planned?.asPack()} onClose={() => open()} />
      )}
      {dialog.value === 'rules' && (
        <RulesDialog cover={cover} kit={kit} topic={kit.reference.setupTopic} onClose={() => open()} />
      )}
      {dialog.value === 'clear' && (
        <Confirm
          title={t('Clear this setup?')}
          action={t(/* “It” is the setup. */ 'setup::Clear it')}
          onConfirm={clear}
          onClose={() => open()}
        >
          <p>{t('Every name and choice so far goes. Stored games are not touched.')}</p>
        </Confirm>
      )}
    </Lobby>
  );
}
