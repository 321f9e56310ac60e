import { useSignal } from '@preact/signals';
import { Drama, Layers } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, type OfferedPack, type Pack } from '../../../../engine';
import { withHeld } from '../../../../parts/held-packs';
import { PackPicker } from '../../../../parts/pack-picker';
import { Button, t } from '../../../../ui';
import type { PackContent } from '../../content/pack-format';
import { sideBySide } from '../side-by-side';
import { chooseCast } from './parts';
import { cardPacks, castPacks, plannedCast } from './plan';
import { offersCards, offersCast, setCardPack, takePack } from './planned-pack';

export interface PacksProps {
  packs: readonly OfferedPack<PackContent>[];
}

function castDetail({ author, content: { families } }: Pack<PackContent>): string {
  return sideBySide(msg('{count, plural, one {# family} other {# families}}', { count: families.length }), author);
}

function cardsDetail({ author, content: { cards } }: Pack<PackContent>): string {
  return sideBySide(msg('{count, plural, one {# card} other {# cards}}', { count: cards.length }), author);
}

export function CastButton({ packs }: PacksProps): VNode {
  const picking = useSignal(false);
  const cast = plannedCast();
  function pick(pack?: Pack<PackContent>): void {
    // The cards that came with a cast go with it.
    if (cast) setCardPack(cast, false);
    if (pack) takePack(pack);
    else chooseCast();
    picking.value = false;
  }
  return (
    <>
      <Button kind="outline" icon={Drama} onPress={() => (picking.value = true)}>
        {cast ? t('Change the cast') : t('Use a ready cast')}
      </Button>
      {picking.value && (
        <PackPicker
          title={t('Ready casts')}
          packs={withHeld<Pack<PackContent>>(packs.filter(offersCast), castPacks.value)}
          chosen={cast ? [cast.id] : []}
          detailOf={castDetail}
          onPick={pick}
          onClose={() => (picking.value = false)}
          actions={
            cast && (
              <Button big onPress={() => pick()}>
                {t('Play without a cast')}
              </Button>
            )
          }
        >
          <p>
            {t('A cast has an opening, a Prepper and families, dealt to fit your numbers. What you have typed stays.')}
          </p>
        </PackPicker>
      )}
    </>
  );
}

export function CardPacksButton({ packs }: PacksProps): VNode {
  const picking = useSignal(false);
  const chosen = cardPacks.value.map(({ id }) => id);
  const close = (): unknown => (picking.value = false);
  return (
    <>
      <Button icon={Layers} onPress={() => (picking.value = true)}>
        {t('Packs of cards')}
      </Button>
      {picking.value && (
        <PackPicker
          title={t('Packs of cards')}
          packs={withHeld<Pack<PackContent>>(packs.filter(offersCards), cardPacks.value)}
          chosen={chosen}
          detailOf={cardsDetail}
          onPick={(pack) => setCardPack(pack, !chosen.includes(pack.id))}
          onClose={close}
          actions={
            <Button kind="main" onPress={close}>
              {t('Done')}
            </Button>
          }
        >
          <p>
            {t(
              'These cards are not from the rulebook. Pick any packs to shuffle in. You can still leave any card out.',
            )}
          </p>
        </PackPicker>
      )}
    </>
  );
}
