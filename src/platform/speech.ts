import { signal } from '@preact/signals';
import { currentVolume, soundMuted } from './sound';

const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** Counts changes to the device's voices, which arrive some time after they are first asked for. */
const listings = signal(0);
/** Android lists voices that it does not have, and only speaking finds that out. */
const broken = signal<readonly string[]>([]);
const NO_SUCH_VOICE = ['language-unavailable', 'voice-unavailable', 'synthesis-unavailable', 'synthesis-failed'];

const countListing = (): void => {
  listings.value++;
};

/** Android writes `en_us`. */
const tagOf = (locale: string): string => locale.toLowerCase().replaceAll('_', '-');
const languageOf = (locale: string): string | undefined => tagOf(locale).split('-')[0];

/** A voice for this language that sends nothing off the device. A component that asks follows the list. */
export function localVoice(locale: string): SpeechSynthesisVoice | undefined {
  const speech = synthesis();
  if (!speech) return undefined;
  speech.onvoiceschanged = countListing;
  void listings.value;
  const voices = speech
    .getVoices()
    .filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(locale))
    .filter(({ voiceURI }) => !broken.value.includes(voiceURI));
  return voices.find((voice) => voice.default) ?? voices.find(({ lang }) => tagOf(lang) === tagOf(locale)) ?? voices[0];
}

export function hushSpeech(): void {
  if (synthesis()?.speaking) synthesis()?.cancel();
}

/** Speaks in place of whatever is being said. It stays silent in quiet mode, and without a local voice. */
export function speak(text: string, locale: string): void {
  const voice = localVoice(locale);
  if (!voice || soundMuted.peek()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: tagOf(voice.lang), volume: currentVolume() });
  utterance.onerror = ({ error }) => {
    if (!NO_SUCH_VOICE.includes(error)) return;
    broken.value = [...broken.peek(), voice.voiceURI];
    speak(text, locale);
  };
  hushSpeech();
  synthesis()?.speak(utterance);
}
