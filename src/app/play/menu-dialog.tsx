import { HeartHandshake, Hourglass, House, Pencil, Printer, ScrollText, Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import { useAnswer } from '../../client/use-answer';
import { unsaved } from '../../host/saver';
import { Button, type IconType } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { translate } from '../../ui/translate';
import { ExportWays } from '../files/exporting';
import { go, HOME } from '../routes';
import type { InPlayProps, PlayContext } from './play-context';
import { slotLabel } from './slot';

/** One of the app's dialogs, or the place of one in the game's own menu. */
export type GameDialogName =
  'menu' | 'history' | 'rules' | 'print' | 'care' | 'slot' | 'rename' | 'settings' | 'chronicle' | number;

function ExportOpenGame({ play: { connection } }: InPlayProps): VNode | null {
  // Read ahead, since a share sheet opens only straight after a tap.
  const log = useAnswer(connection.log, [connection.frame.value]);
  return log ? <ExportWays log={log} /> : null;
}

export function MenuDialog({ play, onOpen }: { play: PlayContext; onOpen(name?: GameDialogName): void }): VNode {
  const frame = play.table.frame.value;
  const { title, finished } = frame;
  const { slotEnds } = frame.notes;
  const line = (name: GameDialogName, icon: IconType, words: string, blocked?: string): VNode => (
    <Button key={name} class="button-row" icon={icon} blocked={blocked} onPress={() => onOpen(name)}>
      {words}
    </Button>
  );
  const readOnly = play.table.playable.value ? undefined : 'This game is read-only here.';
  return (
    <Dialog
      title="Menu"
      class="menu"
      onClose={() => onOpen()}
      actions={
        <>
          <p class="muted dialog-hint">
            <bdi>{translate(title)}</bdi> {unsaved.value.has(play.id) ? 'is not saved.' : 'is saved at every tap.'}
          </p>
          <Button big icon={House} onPress={() => go(HOME)}>
            Go home
          </Button>
        </>
      }
    >
      <div class="tiles menu-lines">
        {play.kit.menu.map(({ name, Icon }, place) => line(place, Icon, translate(name), readOnly))}
        {finished && line('chronicle', ScrollText, 'Chronicle')}
        {line('care', HeartHandshake, 'Lines and veils')}
        {line('slot', Hourglass, slotLabel(slotEnds), readOnly)}
        {line('print', Printer, 'Print')}
        {line('rename', Pencil, 'Rename the game', readOnly)}
        {line('settings', Settings, 'Settings')}
      </div>
      <h3 class="eyebrow">Keep a copy</h3>
      <ExportOpenGame play={play} />
    </Dialog>
  );
}
