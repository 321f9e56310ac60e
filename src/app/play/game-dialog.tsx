import type { VNode } from 'preact';
import { runCommit } from '../../client/table';
import { lazyScreen } from '../../parts/lazy-screen';
import { ErrorBoundary } from '../../ui/error-boundary';
import { ChronicleDialog } from '../chronicle/chronicle-dialog';
import { CareDialog } from '../dialogs/care-dialog';
import { PrintDialog } from '../dialogs/print-dialog';
import { RenameDialog } from '../dialogs/rename-dialog';
import { RulesDialog } from '../dialogs/rules-dialog';
import { SettingsDialog } from '../dialogs/settings-dialog';
import { LazyReport } from '../report/choose-games';
import { DebriefDialog } from '../report/debrief-dialog';
import { HistoryDialog } from './history-dialog';
import { limitsOf, noteLimits } from './limits';
import { type GameDialogName, MenuDialog } from './menu-dialog';
import { feedback, type InPlayProps, type PlayContext } from './play-context';
import { GameLanding, GameSlot } from './slot';

const ScreensDialog = lazyScreen(async () => (await import('../screens/screens-dialog')).ScreensDialog);

interface GameDialogProps {
  play: PlayContext;
  name: GameDialogName;
  onOpen(name?: GameDialogName): void;
  onReplay(seq: number): void;
}

function GameCare({ play, onClose }: InPlayProps & { onClose(): void }): VNode {
  const keep = async (): Promise<void> => {
    const noting = noteLimits(play);
    await runCommit(feedback, noting);
    // What was typed stays as a draft; only a text that can be mended here holds the dialog open.
    if ((await noting)?.refused !== 'too-long') onClose();
  };
  return (
    <CareDialog
      kit={play.kit}
      packNotes={play.kit.packNotes?.(play.table.view.value)}
      limits={limitsOf(play)}
      onClose={keep}
    />
  );
}

function NamedDialog({ play, name, onOpen, onReplay }: GameDialogProps): VNode | null {
  const { connection, table, kit, cover } = play;
  const onClose = (): void => onOpen();
  switch (name) {
    case 'menu':
      return <MenuDialog play={play} onOpen={onOpen} />;
    case 'history':
      return <HistoryDialog play={play} onReplay={onReplay} onClose={onClose} />;
    case 'rules':
      return (
        <RulesDialog cover={cover} kit={kit} topic={kit.reference.topicFor(table.view.peek())} onClose={onClose} />
      );
    case 'print':
      return <PrintDialog cover={cover} kit={kit} view={table.view.value} onClose={onClose} />;
    case 'care':
      return <GameCare play={play} onClose={onClose} />;
    case 'slot':
      return <GameSlot play={play} onOpen={() => onOpen('landing')} onClose={onClose} />;
    case 'landing':
      return <GameLanding play={play} onOpen={() => onOpen('slot')} onClose={onClose} />;
    case 'rename':
      return <RenameDialog title={table.frame.value.title} commit={connection.note} onClose={onClose} />;
    case 'settings':
      return <SettingsDialog onClose={onClose} />;
    case 'screens':
      return play.screens ? <ScreensDialog screens={play.screens} onClose={onClose} /> : null;
    case 'chronicle':
      return <ChronicleDialog play={play} onClose={onClose} />;
    case 'report':
      return <LazyReport ids={[play.id]} onClose={onClose} />;
    case 'debrief':
      return <DebriefDialog play={play} onReport={() => onOpen('report')} onClose={onClose} />;
    default: {
      const Own = kit.menu[name]?.Dialog;
      return Own ? <Own table={table} onClose={onClose} /> : null;
    }
  }
}

export function GameDialog(props: GameDialogProps): VNode {
  return (
    <ErrorBoundary onFault={() => props.onOpen()}>
      <NamedDialog {...props} />
    </ErrorBoundary>
  );
}
