import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, t, translate } from '../../../../ui';
import { opens } from '../dialogs/open-dialog';
import { landingInWords } from '../ending/landing';
import { SleepWarning, sirenState } from '../sound/sound-check';
import type { AtTable } from '../table';
import { Bunker } from './bunker';
import { LastNight } from './last-night';
import { Timer } from './timer';

export function Day({ table }: AtTable): VNode {
  const { day, clock } = table.view.value;
  const paused = clock?.deadline === undefined;
  const ruled = landingInWords(table.view.value);
  const siren = sirenState();
  const live = table.replayedAt.value === undefined;
  return (
    <Bunker table={table}>
      <div class="stack scrolls gs-clock panel" data-paused={paused}>
        <div class="gs-clock-head" data-ruled={ruled !== undefined}>
          <h2 class="sign">{t('Day {day}', { day })}</h2>
          {paused && <b class="gs-paused eyebrow">{t('Paused')}</b>}
          {ruled && <b class="accent gs-ruled">{translate(ruled)}</b>}
          {live && (
            <Button
              kind={siren.ready ? 'ghost' : 'grave'}
              class="gs-siren-status"
              icon={siren.Icon}
              onPress={opens(table, { kind: 'timer' })}
            >
              {translate(siren.words)}
            </Button>
          )}
        </div>
        <div class="scrolls gs-face">
          <div class="stack gs-time">{clock && <Timer table={table} clock={clock} />}</div>
          <LastNight table={table} />
        </div>
        {live && <SleepWarning />}
        <div class="gs-clock-keys">
          <Button
            big
            kind={paused ? 'main' : 'plain'}
            icon={paused ? Play : Pause}
            onPress={() => table.send({ type: paused ? 'resume' : 'pause' })}
          >
            {paused ? t(/* A verb: start the timer again. */ 'Resume') : t(/* A verb: stop the timer. */ 'Pause')}
          </Button>
          <Button big onPress={() => table.send({ type: 'extend' }, { repeatable: true })}>
            {t(/* Adds a minute to the timer. */ '+1 min')}
          </Button>
          <Button big onPress={() => table.send({ type: 'end-day' })}>
            {t('End day')}
          </Button>
        </div>
      </div>
    </Bunker>
  );
}
