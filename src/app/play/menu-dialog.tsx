import {
  ClipboardList,
  HeartHandshake,
  Hourglass,
  House,
  MonitorSmartphone,
  PackagePlus,
  Pencil,
  Printer,
  ScrollText,
  Settings,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useAnswer } from '../../client/use-answer';
import { type Message, msg } from '../../engine/message';
import { unsaved } from '../../host/saver';
import { Button, type IconType } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { rich } from '../../ui/rich';
import { t, translate } from '../../ui/translate';
import { ExportWays } from '../files/exporting';
import { keepAsPack } from '../packs/keep-as-pack';
import { go, HOME } from '../routes';
import type { InPlayProps, PlayContext } from './play-context';
import { slotLabel } from './slot';

/** One of the app's dialogs, or the place of one in the game's own menu. */
export type GameDialogName =
  | 'menu'
  | 'history'
  | 'rules'
  | 'print'
  | 'care'
  | 'slot'
  | 'landing'
  | 'rename'
  | 'settings'
  | 'screens'
  | 'chronicle'
  | 'report'
  | 'debrief'
  | number;

function ExportOpenGame({ play: { connection } }: InPlayProps): VNode | null {
  // Read ahead, since a share sheet opens only straight after a tap.
  const log = useAnswer(connection.log, [connection.frame.value]);
  return log ? <ExportWays log={log} /> : null;
}

export function MenuDialog({ play, onOpen }: { play: PlayContext; onOpen(name?: GameDialogName): void }): VNode {
  const frame = play.table.frame.value;
  const { title, finished } = frame;
  const { packs } = play.kit;
  const { slotEnds } = frame.notes;
  const line = (name: GameDialogName, icon: IconType, words: string, blocked?: Message): VNode => (
    <Button key={name} class="button-row" icon={icon} blocked={blocked} onPress={() => onOpen(name)}>
      {words}
    </Button>
  );
  const readOnly = play.table.playable.value ? undefined : msg('This game is read-only here.');
  return (
    <Dialog
      title={t('Menu')}
      class="menu"
      onClose={() => onOpen()}
      actions={
        <>
          <p class="muted dialog-hint">
            {play.lessonStrip || unsaved.value.has(play.id)
              ? rich(/* {title} is a game’s name. */ '{title} is not saved.', { title })
              : rich(/* {title} is a game’s name. */ '{title} is saved at every tap.', { title })}
          </p>
          <Button big icon={House} onPress={() => go(HOME)}>
            {t('Go home')}
          </Button>
        </>
      }
    >
      <div class="tiles menu-lines">
        {play.kit.menu.map(({ name, Icon }, place) => line(place, Icon, translate(name), readOnly))}
        {finished &&
          !play.lessonStrip &&
          line('chronicle', ScrollText, t(/* The written record of a finished game. */ 'Chronicle'))}
        {line(
          'care',
          HeartHandshake,
          t(/* A safety tool: subjects that the group leaves out, or keeps out of sight. */ 'Lines and veils'),
        )}
        {line('slot', Hourglass, slotLabel(slotEnds), readOnly)}
        {play.screens && line('screens', MonitorSmartphone, t('More screens'), readOnly)}
        {!play.lessonStrip && line('report', ClipboardList, t('Playtest report'))}
        {play.kit.printSheets.length > 0 && line('print', Printer, t('Print'))}
        {line('rename', Pencil, t('Rename the game'), readOnly)}
        {packs && !play.lessonStrip && (
          <Button
            class="button-row"
            icon={PackagePlus}
            onPress={async () => keepAsPack(play.kit, await play.connection.log())}
          >
            {t('Keep as a pack')}
          </Button>
        )}
        {line('settings', Settings, t('Settings'))}
      </div>
      {!play.lessonStrip && (
        <>
          <h3 class="eyebrow">{t('Keep a copy')}</h3>
          <ExportOpenGame play={play} />
        </>
      )}
    </Dialog>
  );
}
