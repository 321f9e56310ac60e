import { useSignal } from '@preact/signals';
import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { notePassedOn } from '../../host/packs';
import { lazyScreen } from '../../parts/lazy-screen';
import { copyText, fileName } from '../../platform/share';
import { packFileText } from '../../storage/pack-file';
import { packFragment } from '../../storage/pack-link';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { confirmDone, Problem } from '../../ui/notices';
import { t } from '../../ui/translate';
import { Parcel } from '../files/parcel';
import { TextToCopy } from '../files/parcel-ways';
import { forPasting } from '../files/pasting';
import { type ListedPack, outgoing } from './listed-pack';

const QrCode = lazyScreen(async () => (await import('../screens/qr-code')).QrCode);

/** A code can hold more, but is then too dense for a camera to read from a screen. */
const MOST_IN_QR_CODE = 800;

function noteShared({ row }: ListedPack): void {
  if (row && !row.shared) void notePassedOn(row.pack.id);
}

export function parcelOfPack(listed: ListedPack): Parcel {
  const pack = outgoing(listed);
  return new Parcel({
    name: fileName(t(/* A file’s name. */ 'pack {title}', { title: pack.title }), 'json'),
    type: 'application/json',
    text: `${packFileText(pack)}\n`,
    forPasting,
    onSent: () => noteShared(listed),
  });
}

export function LinkDialog({ listed, onClose }: { listed: ListedPack; onClose(): void }): VNode {
  const link = useMemo(() => new URL(packFragment(outgoing(listed)), location.href).href, [listed.pack]);
  // Nothing tells when a code has been scanned.
  useLayoutEffect(() => noteShared(listed), []);
  const refused = useSignal(false);
  const copy = async (): Promise<void> => {
    refused.value = !(await copyText(link));
    if (!refused.value) confirmDone(t('Copied.'));
  };
  return (
    <Dialog
      title={t('A link to this pack')}
      onClose={onClose}
      actions={
        <Button kind="main" icon={Copy} onPress={copy}>
          {t('Copy the link')}
        </Button>
      }
    >
      {link.length <= MOST_IN_QR_CODE ? (
        <div class="pack-qr">
          <QrCode text={link} label={t('A QR code of the link')} />
        </div>
      ) : (
        <p>{t('This pack is too large for a QR code. If a chat cuts the link short, send the file.')}</p>
      )}
      <small class="muted">
        {t('The whole pack is in the link. Open it, or give it to “Paste a game” on any Go-Bag.')}
      </small>
      <Problem>
        {refused.value
          ? t('This browser would not copy it. Select all of the text below, and copy it yourself.')
          : undefined}
      </Problem>
      <TextToCopy text={link} label={t(/* A noun. */ 'Link')} focus={refused.value} />
    </Dialog>
  );
}
