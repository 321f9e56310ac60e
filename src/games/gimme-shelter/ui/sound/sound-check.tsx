import { MoonStar, Siren, Volume2, VolumeOff, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { usePlaying } from '../../../../parts/use-playing';
import { soundArmed, soundMuted } from '../../../../platform/sound';
import { screenHeldAwake } from '../../../../platform/wake-lock';
import { Button, type IconType, t } from '../../../../ui';
import { SIREN_SECONDS, siren } from './siren';

export function sirenState(): { Icon: IconType; words: string; ready: boolean } {
  if (soundMuted.value) return { Icon: VolumeOff, words: t('Quiet mode'), ready: true };
  if (soundArmed.value)
    return { Icon: Volume2, words: t(/* The siren is ready to sound. */ 'Siren armed'), ready: true };
  return { Icon: VolumeX, words: t('Siren needs a tap'), ready: false };
}

export function SleepWarning(): VNode | null {
  if (screenHeldAwake.value) return null;
  return (
    <small class="muted">
      <MoonStar /> {t('The screen may sleep and miss the siren. Switch Auto-Lock off.')}
    </small>
  );
}

export function SoundCheck({ big }: { big?: boolean }): VNode {
  const playing = usePlaying();
  return (
    <Button
      big={big}
      icon={Siren}
      class="gs-sound-check"
      aria-pressed={playing.now !== undefined}
      blocked={soundMuted.value ? t('Quiet mode is on: the siren is shown, but makes no sound.') : undefined}
      onPress={() => playing.toggle('siren', siren, SIREN_SECONDS)}
    >
      {playing.now ? t('Hush the siren') : t(/* A button that tries the siren. */ 'Sound check')}
    </Button>
  );
}
