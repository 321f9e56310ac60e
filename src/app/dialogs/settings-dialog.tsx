import { Volume2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { listedInEnglish } from '../../engine/words';
import { play, type Voice } from '../../platform/sound';
import { Button } from '../../ui/button';
import { OneOf, Switch } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Stepper } from '../../ui/stepper';
import { GAMES } from '../covers';
import { kits } from '../kits';
import { largerText, quiet, theme, volume } from '../settings';

const THEMES = [
  { value: 'dark', name: 'Dark', detail: 'For a dim room' },
  { value: 'light', name: 'Light', detail: 'For daylight' },
] as const;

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
  return (
    <Dialog title="Settings" onClose={onClose}>
      <OneOf label="Theme" options={THEMES} value={theme.value} onChange={setter(theme)} />
      <Switch on={largerText.value} onChange={setter(largerText)}>
        Larger text
      </Switch>
      <h3 class="eyebrow">Sound</h3>
      <Switch
        on={quiet.value}
        onChange={setter(quiet)}
        detail="For a shared hall: nothing sounds, and a siren is only seen."
      >
        Quiet mode
      </Switch>
      <div class="volume">
        <Stepper label="Volume" min={1} max={10} value={volume.value} onChange={setter(volume)} />
        <Button icon={Volume2} blocked={quiet.value ? 'Quiet mode is on.' : undefined} onPress={() => play(chime)}>
          Try it
        </Button>
      </div>
      {'audioSession' in navigator && (
        <small class="muted">
          Sounds mix with your music, and silent mode mutes them. Only a siren sounds regardless, and pauses the music.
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
      <small class="muted">
        Go-Bag {import.meta.env.VERSION} is an unofficial companion to{' '}
        {listedInEnglish(GAMES.map(({ title, authors }) => `${title} (${authors})`))}. The games belong to their
        authors. Nothing leaves this device unless you export it.
      </small>
    </Dialog>
  );
}
