import { HeartHandshake, Hourglass, House, Pencil, Printer, ScrollText, Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import { unsaved } from '../../table/saver';
import { Button, type IconType } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ExportWays } from '../files/exporting';
import { go, HOME } from '../routes';
import { clockTime } from '../when';
import type { GameDialogName } from './game-dialog';
import { followed, type Sitting } from './sitting';

export function MenuDialog({ sitting, onOpen }: { sitting: Sitting; onOpen(name?: GameDialogName): void }): VNode {
  const game = followed(sitting);
  const { title, finished } = game.log.row;
  const { slotEnds } = game.timeline.notes;
  const line = (name: GameDialogName, icon: IconType, words: string, blocked?: string): VNode => (
    <Button key={name} class="button-row" icon={icon} blocked={blocked} onPress={() => onOpen(name)}>
      {words}
    </Button>
  );
  const readOnly = sitting.table.playable.value ? undefined : 'This game is read-only here.';
  return (
    <Dialog
      title="Menu"
      class="menu"
      onClose={() => onOpen()}
      actions={
        <>
          <p class="muted dialog-hint">
            <bdi>{title}</bdi> {unsaved.value.has(game.id) ? 'is not saved.' : 'is saved at every tap.'}
          </p>
          <Button big icon={House} onPress={() => go(HOME)}>
            Go home
          </Button>
        </>
      }
    >
      <div class="tiles menu-lines">
        {sitting.kit.menu.map(({ name, Icon }, place) => line(place, Icon, name, readOnly))}
        {finished && line('chronicle', ScrollText, 'Chronicle')}
        {line('care', HeartHandshake, 'Lines and veils')}
        {line('slot', Hourglass, slotEnds ? `Slot ends at ${clockTime(slotEnds)}` : 'End of the slot', readOnly)}
        {line('print', Printer, 'Print')}
        {line('rename', Pencil, 'Rename the game', readOnly)}
        {line('settings', Settings, 'Settings')}
      </div>
      <h3 class="eyebrow">Keep a copy</h3>
      <ExportWays log={game.log} />
    </Dialog>
  );
}
