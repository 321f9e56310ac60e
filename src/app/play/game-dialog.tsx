import type { VNode } from 'preact';
import { limitsAgreed } from '../../engine/notes';
import { hosted } from '../../table/live-table';
import { ChronicleDialog } from '../chronicle/chronicle-dialog';
import { CareDialog, type Limits } from '../dialogs/care-dialog';
import { PrintDialog } from '../dialogs/print-dialog';
import { RenameDialog } from '../dialogs/rename-dialog';
import { RulesDialog } from '../dialogs/rules-dialog';
import { SettingsDialog } from '../dialogs/settings-dialog';
import { HistoryDialog } from './history-dialog';
import { MenuDialog } from './menu-dialog';
import { host, type Sitting } from './sitting';
import { SlotDialog } from './slot';
import { Quietly } from './stage';

/** One of the app's dialogs, or the place of one in the game's own menu. */
export type GameDialogName =
  'menu' | 'history' | 'rules' | 'print' | 'care' | 'slot' | 'rename' | 'settings' | 'chronicle' | number;

interface GameDialogProps {
  sitting: Sitting;
  name: GameDialogName;
  onOpen(name?: GameDialogName): void;
  onReplay(seq: number): void;
}

function GameCare({ sitting: { game, kit }, onClose }: { sitting: Sitting; onClose(): void }): VNode {
  const { lines, veils } = game.timeline.notes;
  const typed = game.drafts.get<Limits>('app/limits', { lines, veils });
  const keep = async (): Promise<void> => {
    const changed = typed.value.lines !== lines || typed.value.veils !== veils;
    const refusal = changed ? game.note(limitsAgreed(typed.value)) : Promise.resolve(undefined);
    await hosted(host, refusal);
    // What was typed stays as a draft; only a text that can be mended here holds the dialog open.
    if ((await refusal)?.refused !== 'too-long') onClose();
  };
  return <CareDialog kit={kit} limits={typed} onClose={keep} />;
}

function NamedDialog({ sitting, name, onOpen, onReplay }: GameDialogProps): VNode | null {
  const { game, table, kit, cover } = sitting;
  const onClose = (): void => onOpen();
  switch (name) {
    case 'menu':
      return <MenuDialog sitting={sitting} onOpen={onOpen} />;
    case 'history':
      return <HistoryDialog sitting={sitting} onReplay={onReplay} onClose={onClose} />;
    case 'rules':
      return (
        <RulesDialog cover={cover} kit={kit} topic={kit.reference.topicFor(table.view.peek())} onClose={onClose} />
      );
    case 'print':
      return <PrintDialog cover={cover} kit={kit} view={table.view.value} onClose={onClose} />;
    case 'care':
      return <GameCare sitting={sitting} onClose={onClose} />;
    case 'slot':
      return <SlotDialog sitting={sitting} onClose={onClose} />;
    case 'rename':
      return <RenameDialog title={game.log.row.title} commit={(note) => game.note(note)} onClose={onClose} />;
    case 'settings':
      return <SettingsDialog onClose={onClose} />;
    case 'chronicle':
      return <ChronicleDialog sitting={sitting} onClose={onClose} />;
    default: {
      const Own = kit.menu[name]?.Dialog;
      return Own ? <Own table={table} onClose={onClose} /> : null;
    }
  }
}

export function GameDialog(props: GameDialogProps): VNode {
  return (
    <Quietly onFault={() => props.onOpen()}>
      <NamedDialog {...props} />
    </Quietly>
  );
}
