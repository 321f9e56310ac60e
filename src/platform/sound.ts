import { signal } from '@preact/signals';
import { noise } from './noise';

export interface Voice {
  /** Schedules a sound into `out`, starting at `at` on the context's clock. Works on an offline context too. */
  (context: BaseAudioContext, out: AudioNode, at: number): void;
  /** It must be heard even on an iPad that is set to silent. Whoever plays it must also end it. */
  urgent?: boolean;
}

/** Whether a sound played now would be heard. Browsers want a tap after every load, and iOS after every lock. */
export const soundArmed = signal(false);
/** Quiet mode: nothing sounds, and the screens say so. */
export const soundMuted = signal(false);

const STALL_CHECK_MS = 400;
const WARM_UP_MS = 500;

let context: AudioContext | undefined;
let bus: GainNode | undefined;
let volume = 1;
let stalled = false;

const urgentSounds = new Set<AudioNode>();

/** On iOS only "playback" sounds through silent mode, but it also stops other apps' music. "ambient" mixes with that. */
function chooseSession(): void {
  const { audioSession } = navigator as Navigator & { audioSession?: { type: string } };
  if (audioSession) audioSession.type = urgentSounds.size ? 'playback' : 'ambient';
}

function freshContext(): AudioContext {
  void context?.close().catch(() => undefined);
  chooseSession();
  const made = new AudioContext();
  made.onstatechange = () => {
    if (made === context) soundArmed.value = made.state === 'running';
  };
  bus = undefined;
  stalled = false;
  // Noise takes milliseconds to make, which the first roll of the dice should not wait for.
  setTimeout(() => noise(made), WARM_UP_MS);
  return made;
}

function arm(): void {
  if (soundArmed.peek() || typeof AudioContext === 'undefined') return;
  if (!context || stalled || context.state === 'closed') context = freshContext();
  const armed = context;
  armed.resume().then(
    () => {
      soundArmed.value = armed.state === 'running';
    },
    () => {
      stalled = true;
    },
  );
}

/** After a screen lock, iOS can report "running" while its clock stands still. */
function checkForStall(): void {
  const checked = context;
  if (document.hidden || !checked) return;
  // iOS leaves it interrupted. Where it may resume without a tap, the next siren needs none.
  checked.resume().catch(() => undefined);
  const before = checked.currentTime;
  setTimeout(() => {
    if (checked !== context || checked.currentTime > before) return;
    stalled = true;
    soundArmed.value = false;
  }, STALL_CHECK_MS);
}

/** Lets every tap and key arm the sound. */
export function armSoundOnTap(): void {
  // Making a context takes several frames, which the first tap should not wait for. It stays silent until resumed.
  if (typeof AudioContext !== 'undefined') context = freshContext();
  for (const gesture of ['click', 'keydown']) document.addEventListener(gesture, arm, { capture: true });
  document.addEventListener('visibilitychange', checkForStall);
}

export function setVolume(level: number, muted: boolean): void {
  volume = level;
  soundMuted.value = muted;
  if (muted) silence();
  if (bus) bus.gain.value = level;
}

export function currentVolume(): number {
  return volume;
}

/** Plays a voice now, and returns a way to cut it short. */
export function play(voice: Voice): () => void {
  // A context that no tap has started would keep the sound and blurt it out later.
  const startable = context?.state === 'running' || navigator.userActivation?.isActive;
  if (!context || !startable || soundMuted.peek()) return () => undefined;
  if (!bus) {
    bus = new GainNode(context, { gain: volume });
    bus.connect(context.destination);
  }
  const out = new GainNode(context);
  out.connect(bus);
  if (voice.urgent) {
    urgentSounds.add(out);
    chooseSession();
  }
  voice(context, out, context.currentTime);
  return () => {
    out.disconnect();
    if (urgentSounds.delete(out)) chooseSession();
  };
}

export function silence(): void {
  bus?.disconnect();
  bus = undefined;
  urgentSounds.clear();
  chooseSession();
}
