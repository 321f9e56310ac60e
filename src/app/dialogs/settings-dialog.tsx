import { CircleCheck, FlaskConical, Volume2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { listed, msg } from '../../engine/message';
import { play, type Voice } from '../../platform/sound';
import { Button } from '../../ui/button';
import { OneOf, Switch } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Stepper } from '../../ui/stepper';
import { t, translate } from '../../ui/translate';
import { GAMES } from '../covers';
import { kits } from '../kits';
import { go, route } from '../routes';
import { largerText, quiet, theme, volume } from '../settings';
import { LanguagePicker } from './language-dialog';

const chime: Voice = (context, out, at) => {
  const fade = new GainNode(context, { gain: 0.5 });
  fade.gain.setTargetAtTime(0, at + 0.1, 0.25);
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: 587 });
  tone.connect(fade).connect(out);
  tone.start(at);
  tone.stop(at + 2);
};

function setter<T>(setting: { value: T }): (value: T) => void {
  return (value) => {
    setting.value = value;
  };
}

export function SettingsDialog({ onClose }: { onClose(): void }): VNode {
  const themes = [
    { value: 'dark', name: t(/* A theme. */ 'Dark'), detail: t('For a dim room') },
    { value: 'light', name: t(/* A theme. */ 'Light'), detail: t('For daylight') },
  ] as const;
  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      <LanguagePicker />
      <OneOf label={t('Theme')} options={themes} value={theme.value} onChange={setter(theme)} />
      <Switch on={largerText.value} onChange={setter(largerText)}>
        {t('Larger text')}
      </Switch>
      <h3 class="eyebrow">{t(/* A heading in Settings. */ 'Sound')}</h3>
      <Switch
        on={quiet.value}
        onChange={setter(quiet)}
        detail={t('For a shared hall: nothing sounds, and a siren is only seen.')}
      >
        {t('Quiet mode')}
      </Switch>
      <div class="volume">
        <Stepper label={t('Volume')} min={1} max={10} value={volume.value} onChange={setter(volume)} />
        <Button icon={Volume2} blocked={quiet.value ? msg('Quiet mode is on.') : undefined} onPress={() => play(chime)}>
          {t(/* Plays a sound at this volume. */ 'Try it')}
        </Button>
      </div>
      {'audioSession' in navigator && (
        <small class="muted">
          {t(
            'Sounds mix with your music, and silent mode mutes them. Only a siren sounds regardless, and pauses the music.',
          )}
        </small>
      )}
      {GAMES.map(({ id, title }) => {
        const Own = kits.value[id]?.Settings;
        return (
          Own && (
            <div key={id} class="stack">
              <h3 class="eyebrow">{title}</h3>
              <Own />
            </div>
          )
        );
      })}
      {route.value.page === 'home' && (
        <>
          <Button icon={CircleCheck} onPress={() => go({ page: 'check' })}>
            {t('Device check')}
          </Button>
          <Button icon={FlaskConical} onPress={() => go({ page: 'lab' })}>
            {t('Open the lab, where bots playtest')}
          </Button>
        </>
      )}
      <small class="muted">
        {t(
          'Go-Bag {version} is an unofficial companion to {games}. The games belong to their authors. Nothing leaves this device unless you export it.',
          {
            version: import.meta.env.VERSION,
            games: listed(GAMES.map(({ title, authors }) => `${title} (${translate(authors)})`)),
          },
        )}
      </small>
    </Dialog>
  );
}
