import { CopyPlus, Play, Printer, QrCode, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { erasePack, setPackDeleted } from '../../host/packs';
import { asTyped } from '../../host/uncut-packs';
import { DAYS_IN_BIN } from '../../storage/bin';
import { Button } from '../../ui/button';
import { Confirm, Dialog } from '../../ui/dialog';
import { confirmDone, Problem, showError } from '../../ui/notices';
import { t, translate } from '../../ui/translate';
import { useDialog } from '../../ui/use-dialog';
import { coverOf } from '../covers';
import { PrintDialog } from '../dialogs/print-dialog';
import { ParcelWays } from '../files/parcel-ways';
import { kits } from '../kits';
import { go } from '../routes';
import { duplicate, type ListedPack, PAST_A_LIMIT, packKitOf, readable } from './listed-pack';
import { PackPreview } from './pack-preview';
import { LinkDialog, parcelOfPack } from './passing-on';

/** What is in a pack, and all that can be done with it. */
export function PackDialog({ listed, onClose }: { listed: ListedPack; onClose(): void }): VNode {
  const { row } = listed;
  const { id, game, title } = listed.pack;
  const [pack, kit] = [readable(listed), packKitOf(game)];
  const [cover, gameKit] = [coverOf(game), kits.value[game]];
  const [asking, ask, dismiss] = useDialog<'link' | 'erase' | 'print'>();
  const parcel = useMemo(() => parcelOfPack(listed), [listed.pack]);
  const inBin = row?.deletedAt !== undefined;
  const remove = async (): Promise<void> => {
    onClose();
    const refusal = await (inBin ? erasePack(id) : setPackDeleted(id, Date.now()));
    if (refusal) showError(refusal.reason);
    else if (!inBin)
      confirmDone(
        t('Deleted. It waits under “Deleted” for {days, plural, one {# day} other {# days}}.', { days: DAYS_IN_BIN }),
      );
  };
  const actions = pack && !inBin && (
    <>
      <Button big icon={Printer} onPress={() => ask('print')}>
        {t('Print')}
      </Button>
      <Button kind="main" icon={Play} onPress={() => go({ page: 'new', id: game, pack: id })}>
        {t(/* A verb, on a button: set up a game from this pack. */ 'pack::Play')}
      </Button>
    </>
  );
  return (
    <Dialog title={translate(title)} size="wide" onClose={onClose} actions={actions}>
      <div class="tiles">
        {pack && kit && (
          <Button icon={CopyPlus} onPress={() => duplicate(asTyped(pack, row), kit)}>
            {t(/* A verb, on a button. */ 'Duplicate')}
          </Button>
        )}
        <Button icon={QrCode} onPress={() => ask('link')}>
          {t('Link or QR code')}
        </Button>
        {row && (
          <Button kind="grave" icon={Trash2} onPress={inBin ? () => ask('erase') : remove}>
            {inBin ? t('Erase for good') : t(/* A verb, on a button. */ 'Delete')}
          </Button>
        )}
      </div>
      <ParcelWays parcel={parcel} />
      {row?.uncut && <p class="harm">{translate(PAST_A_LIMIT)}</p>}
      {pack ? (
        <PackPreview pack={pack} />
      ) : (
        <Problem>
          {t('This Go-Bag cannot read that pack. It may be from a newer one, and can still be exported.')}
        </Problem>
      )}
      {asking === 'link' && <LinkDialog listed={listed} onClose={dismiss} />}
      {asking === 'print' && cover && gameKit && (
        <PrintDialog cover={cover} kit={gameKit} pack={pack} onClose={dismiss} />
      )}
      {asking === 'erase' && (
        <Confirm
          title={t('Erase for good?')}
          action={t(/* “It” is a pack. */ 'pack::Erase it')}
          onConfirm={remove}
          onClose={dismiss}
        >
          <p>{t('Only an export or a backup could bring this pack back. Games that used it are not touched.')}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
