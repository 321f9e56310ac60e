import { noise } from '../../../platform/noise';
import type { Voice } from '../../../platform/sound';

/** A gain that strikes and dies away. */
function strike(context: BaseAudioContext, out: AudioNode, at: number, level: number, seconds: number): GainNode {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(level, at);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  gain.connect(out);
  return gain;
}

export const clatter: Voice = (context, out, at) => {
  for (const [bounce, delay] of [0, 0.05, 0.13, 0.18, 0.27, 0.33, 0.37].entries()) {
    const knock = noise(context);
    const wood = new BiquadFilterNode(context, { type: 'bandpass', frequency: 1400 + Math.random() * 1600, Q: 4 });
    knock.connect(wood).connect(strike(context, out, at + delay, 2.2 / (1 + bounce / 2), 0.07));
    knock.start(at + delay, Math.random());
    knock.stop(at + delay + 0.08);
  }
};

/** A bell's overtones are not whole multiples of its note. */
export const knell: Voice = (context, out, at) => {
  for (const overtone of [1, 2, 2.4, 3, 4.2]) {
    const tone = new OscillatorNode(context, { frequency: 147 * overtone });
    tone.connect(strike(context, out, at, 0.35 / overtone, 3.5 / Math.sqrt(overtone)));
    tone.start(at);
    tone.stop(at + 3.5);
  }
};

export const klaxon: Voice = (context, out, at) => {
  for (const delay of [0, 0.5, 1]) {
    const horn = new OscillatorNode(context, { type: 'sawtooth' });
    horn.frequency.setValueAtTime(190, at + delay);
    horn.frequency.linearRampToValueAtTime(300, at + delay + 0.3);
    horn
      .connect(new BiquadFilterNode(context, { frequency: 1500 }))
      .connect(strike(context, out, at + delay, 0.5, 1.4));
    horn.start(at + delay);
    horn.stop(at + delay + 0.42);
  }
};

export const daybreak: Voice = (context, out, at) => {
  for (const [place, frequency] of [262, 330, 392, 523].entries()) {
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    tone.connect(strike(context, out, at + place * 0.16, 0.25, 2.4));
    tone.start(at + place * 0.16);
    tone.stop(at + 3);
  }
};
