import { AudioLines } from 'lucide-preact';
import type { VNode } from 'preact';
import { secondsOf, voiceOf } from '../../../../parts/synth';
import { usePlaying } from '../../../../parts/use-playing';
import { soundMuted } from '../../../../platform/sound';
import { Dialog, Pressable, Screen, t, translate } from '../../../../ui';
import { NOISES } from './outside';

function Soundboard(): VNode {
  const playing = usePlaying();
  return (
    <>
      <p class="muted">
        {t('For those outside, and the dead. Play one now and then, and never say what it was.')}{' '}
        {soundMuted.value && (
          <b class="harm">{t('Quiet mode is on, so nothing will sound. Switch it off in the settings.')}</b>
        )}
      </p>
      <div class="tiles gs-soundboard">
        {NOISES.map(({ id, name, doubt, Icon, parts }) => (
          <Pressable
            key={id}
            class="choice gs-noise"
            aria-pressed={playing.now === id}
            onPress={() => playing.toggle(id, voiceOf(...parts), secondsOf(parts))}
          >
            {playing.now === id ? <AudioLines /> : <Icon />}
            <b class="sign">{translate(name)}</b> <small>{translate(doubt)}</small>
          </Pressable>
        ))}
      </div>
    </>
  );
}

export function SoundboardScreen(): VNode {
  return (
    <Screen>
      <Soundboard />
    </Screen>
  );
}

export function SoundboardDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t('Soundboard')} size="wide" onClose={onClose}>
      <Soundboard />
    </Dialog>
  );
}
