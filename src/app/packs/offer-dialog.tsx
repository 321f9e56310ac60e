import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Message, msg, type Phrase } from '../../engine/message';
import type { PackOnOffer } from '../../host/importing';
import { addPack, type Standing, standingOf } from '../../host/incoming-packs';
import { packRows } from '../../host/packs';
import { askToKeepStorage } from '../../platform/persistence';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { confirmDone, Problem } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { t, translate } from '../../ui/translate';
import { go, route } from '../routes';
import { PackPreview } from './pack-preview';

function wordsFor(standing: Standing, edition: number): Message | undefined {
  if (standing.is === 'new') return undefined;
  const values = { title: standing.here.pack.title, here: standing.here.pack.edition, edition };
  return {
    known: msg('This pack is already here.'),
    newer: msg('This is a newer edition, {edition}. This device has edition {here}, “{title}”.', values),
    older: msg('This is an older edition, {edition}. This device has edition {here}, “{title}”.', values),
    different: msg('This device has a different version of this pack, “{title}”.', values),
  }[standing.is];
}

/** A pack from outside, to look at before it is added. */
export function OfferDialog({ pack, isAlike, onClose }: PackOnOffer & { onClose(): void }): VNode {
  const problem = useSignal<Phrase | undefined>(undefined);
  const found = standingOf(pack, packRows.value ?? [], isAlike);
  const standing: Standing = found.is !== 'new' && found.here.deletedAt !== undefined ? { is: 'new' } : found;
  const words = wordsFor(standing, pack.edition);
  const rival = standing.is !== 'new' && standing.is !== 'known';
  const add = async (replace: boolean): Promise<void> => {
    problem.value = (await addPack(pack, isAlike, replace))?.reason;
    if (problem.value) return;
    void askToKeepStorage();
    onClose();
    // A game or a setup that is open stays open.
    if (['home', 'library'].includes(route.peek().page)) go({ page: 'packs' });
    if (standing.is === 'known') return;
    confirmDone(
      replace ? t('Replaced. The other one waits under “Deleted”.') : t('“{title}” is added.', { title: pack.title }),
    );
  };
  const choice = (replace: boolean, main: boolean, label: string): VNode => (
    <Button big kind={main ? 'main' : 'plain'} onPress={() => guardTaps(add(replace))}>
      {label}
    </Button>
  );
  return (
    <Dialog
      title={pack.title}
      size="wide"
      onClose={onClose}
      actions={
        rival ? (
          <>
            {choice(true, false, t(/* “It” is a pack. */ 'Replace it'))}
            {choice(false, true, t(/* “It” is a pack. */ 'Add beside it'))}
          </>
        ) : (
          choice(false, true, standing.is === 'known' ? t('Done') : t('Add this pack'))
        )
      }
    >
      <Problem>{problem.value}</Problem>
      {words && (
        <p>
          <b>{translate(words)}</b>
        </p>
      )}
      <PackPreview pack={pack} />
    </Dialog>
  );
}
