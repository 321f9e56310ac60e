import { useSignal } from '@preact/signals';
import {
  Bird,
  Crown,
  Flame,
  Microscope,
  Mountain,
  Package,
  Pencil,
  Rocket,
  Ship,
  Sunrise,
  Swords,
  TrainFront,
  VenetianMask,
  Waves,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { joined, type OfferedPack, type Pack } from '../../../../engine';
import { withHeld } from '../../../../parts/held-packs';
import { PackPicker } from '../../../../parts/pack-picker';
import { Choice, t, translate } from '../../../../ui';
import type { PackContent } from '../../content/pack-format';
import { BUILT_IN_PACKS } from '../../content/packs';
import { OUR_OWN, ownPacks, picked, pickedPack, pickPack } from './setup-draft';

const ICONS = [
  ...[Waves, Rocket, Swords, Bird, Ship, TrainFront],
  ...[Flame, VenetianMask, Crown, Mountain, Sunrise, Microscope],
];

function ScenarioIcon({ place }: { place: number }): VNode {
  const Icon = ICONS[place] ?? Package;
  return <Icon class="accent" />;
}

const detailOf = ({ author, content }: Pack<PackContent>): string =>
  translate(joined([content.scenario.genre, author].filter(Boolean)));

/** The built-in scenarios, one tile for all the device's own packs, and one for making it up. */
export function ScenarioTiles({ packs }: { packs: readonly OfferedPack<PackContent>[] }): VNode {
  const picking = useSignal(false);
  const inUse = typeof picked.value === 'string' ? pickedPack() : undefined;
  const added = packs.filter(({ source }) => source !== 'built-in');
  const own = withHeld<Pack<PackContent>>(added, inUse ? ownPacks.value.filter((pack) => pack === inUse) : []);
  function pick(pack: Pack<PackContent>): void {
    pickPack(pack);
    picking.value = false;
  }
  return (
    <>
      <fieldset class="tiles dd-scenarios" aria-label={t('Scenario')}>
        {BUILT_IN_PACKS.map(({ id, title, content }, place) => (
          <Choice
            key={id}
            chosen={place === picked.value}
            lead={<ScenarioIcon place={place} />}
            detail={translate(content.scenario.genre)}
            onPress={() => (picked.value = place)}
          >
            {translate(title)}
          </Choice>
        ))}
        {own.length > 0 && (
          <Choice
            chosen={inUse !== undefined}
            lead={<Package class="accent" />}
            detail={inUse ? t('From your packs') : t('{count, number} to choose from', { count: own.length })}
            onPress={() => (picking.value = true)}
          >
            {inUse ? translate(inUse.title) : t('Your packs')}
          </Choice>
        )}
        <Choice
          chosen={picked.value === OUR_OWN}
          lead={<Pencil class="accent" />}
          detail={t('Make it up together')}
          onPress={() => (picked.value = OUR_OWN)}
        >
          {t('Our own disaster')}
        </Choice>
      </fieldset>
      {picking.value && (
        <PackPicker
          title={t('Your packs')}
          packs={own}
          chosen={inUse ? [inUse.id] : []}
          detailOf={detailOf}
          onPick={pick}
          onClose={() => (picking.value = false)}
        />
      )}
    </>
  );
}
