import { useSignal } from '@preact/signals';
import { Map as MapIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { Button, t, translate } from '../../../../ui';
import { Locked } from '../../../../ui/contexts';
import { mapOf } from '../../rules/map';
import type { AtTable } from '../at-table';
import { mapFigure } from '../chronicle/map-figure';
import { mapTrack } from './marks';

const BLANK = msg('The map is blank at this point.');

/** Swaps a replayed screen for the map as it stood. It stays up from step to step, so that it is seen to grow. */
export function ReplayedMap({ table, children }: AtTable & { children: VNode }): VNode {
  const shown = useSignal(false);
  const events = mapTrack(table).marks;
  const figure = shown.value ? mapFigure(mapOf(events), table.view.value) : undefined;
  return (
    <>
      {shown.value ? (
        <div class="dd-replayed-map" role="img" aria-label={figure ? t('The map') : translate(BLANK)}>
          {figure?.drawing ?? <p class="muted">{translate(BLANK)}</p>}
        </div>
      ) : (
        children
      )}
      {(shown.value || events.length > 0) && (
        <Locked.Provider value={false}>
          <Button
            quick
            kind="outline"
            icon={MapIcon}
            class="dd-map-toggle"
            onPress={() => (shown.value = !shown.value)}
          >
            {shown.value ? t('Hide the map') : t('Show the map')}
          </Button>
        </Locked.Provider>
      )}
    </>
  );
}
