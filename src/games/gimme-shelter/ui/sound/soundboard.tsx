import { AudioLines } from 'lucide-preact';
import type { VNode } from 'preact';
import { secondsOf, voiceOf } from '../../../../parts/synth';
import { usePlaying } from '../../../../parts/use-playing';
import { soundMuted } from '../../../../platform/sound';
import { Dialog, Pressable, Screen, t, translate } from '../../../../ui';
import { CAPTIONS } from '../../content/noises';
import { NOISES } from './outside';

function Soundboard(): VNode {
  const playing = usePlaying();
  const sounding = NOISES.find(({ id }) => id === playing.now);
  return (
    <>
      <p class="muted">
        {t('For those outside, and the dead. Play one now and then, and never say what it was.')}{' '}
        {soundMuted.value && (
          <b class="harm">{t('Quiet mode is on, so nothing will sound. Show the room the caption.')}</b>
        )}
      </p>
      <p role="status" class="sign gs-noise-caption">
        {sounding && translate(CAPTIONS[sounding.id])}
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
