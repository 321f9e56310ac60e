import { useSignal } from '@preact/signals';
import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Pack } from '../../engine/pack';
import { customContent } from '../../host/custom-content';
import type { GameCover, GameKit } from '../../parts/kit';
import { OnPaper, PrintPreview } from '../../parts/print/preview';
import { Button, Pressable } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { t, translate } from '../../ui/translate';

interface PrintDialogProps {
  cover: GameCover;
  kit: GameKit;
  /** The room's view of a game, for the sheets that are filled from one. */
  view?: unknown;
  /** A pack or a setup, for the sheets that are printed before anyone is cast. */
  pack?: Pack;
  onClose(): void;
}

export function PrintDialog({ cover, kit, view, pack, onClose }: PrintDialogProps): VNode {
  const blank = kit.printSheets.filter((sheet) => 'Blank' in sheet);
  // The pack is of this kit's game, so its content is what the sheets expect.
  const ready = pack as Pack<never> | undefined;
  const filled = kit.printSheets.filter((sheet) =>
    'FromPack' in sheet ? ready && sheet.suits(ready.content) : 'FromGame' in sheet && view,
  );
  const sheets = [...filled, ...blank];
  const picked = useSignal(sheets[0]);
  const sheet = picked.value;
  function pages(): VNode | undefined {
    if (!sheet) return undefined;
    if ('FromPack' in sheet) return ready && <sheet.FromPack pack={ready} />;
    return 'Blank' in sheet ? (
      <sheet.Blank customItems={customContent(cover.id).value} />
    ) : (
      <sheet.FromGame view={view} />
    );
  }
  return (
    <Dialog
      title={t('Print for {game}', { game: cover.title })}
      size="wide"
      class="dialog-tall two-panes"
      onClose={onClose}
      actions={
        <>
          <p class="muted dialog-hint">{t('Black on white. Fits A4 and Letter at 100%.')}</p>
          <Button kind="main" icon={Printer} onPress={() => print()}>
            {t('Print this')}
          </Button>
        </>
      }
    >
      <ul class="pane-list scrolls" aria-label={t(/* Pages to print. */ 'Sheets')}>
        {sheets.map((other) => (
          <li key={other.id}>
            <Pressable
              aria-current={other === sheet}
              onPress={() => {
                picked.value = other;
              }}
            >
              {translate(other.title)} <small class="muted">{translate(other.hint)}</small>
            </Pressable>
          </li>
        ))}
      </ul>
      <PrintPreview key={sheet?.id} title={translate(sheet?.title)}>
        {pages()}
      </PrintPreview>
      <OnPaper>{pages()}</OnPaper>
    </Dialog>
  );
}
