import {
  Bird,
  CloudLightning,
  CloudRain,
  Dog,
  Fan,
  Footprints,
  Hand,
  Megaphone,
  Radiation,
  RadioTower,
  Truck,
  Wind,
} from 'lucide-preact';
import { type Message, msg } from '../../../../engine';
import { type Part, struck, swell, voiceOf } from '../../../../parts/synth';
import type { IconType } from '../../../../ui';
import type { NoiseId } from '../../rules/fields';

export interface Noise {
  id: NoiseId;
  name: Message;
  /** The two things that it could mean. */
  doubt: Message;
  Icon: IconType;
  parts: Part[];
}

const TICKS = Array.from({ length: 34 }, (_, at) => at * 0.1 + ((at * at * 7) % 11) / 60);

export const NOISES: readonly Noise[] = [
  {
    id: 'knocking',
    name: msg(/* A noise heard through the bunker’s door. */ 'Knocking'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'A rescuer, or a looter?'),
    Icon: Hand,
    parts: struck(
      [0, 0.42, 0.84, 2.1],
      { wave: 'triangle', pitch: [210, 120], loudness: swell(0.55, 0.3) },
      { wave: 'bandpass', pitch: 700, q: 3, loudness: swell(0.9, 0.12) },
    ),
  },
  {
    id: 'rumble',
    name: msg(/* A noise heard through the bunker’s door. */ 'Rumble'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'Thunder, or a blast?'),
    Icon: CloudLightning,
    parts: struck([0, 0.5, 1.4], { wave: 'lowpass', pitch: [700, 200, 90], loudness: swell(1.4, 3.5, 0.15) }),
  },
  {
    id: 'rotors',
    name: msg(/* A noise heard through the bunker’s door. */ 'Rotors'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'Searching, or fleeing?'),
    Icon: Fan,
    parts: [
      { wave: 'lowpass', pitch: [300, 900, 260], loudness: swell(2.2, 6, 2.5), flutter: 12 },
      { wave: 'sawtooth', pitch: [96, 98, 84], loudness: swell(0.2, 6, 2.5), flutter: 12, muffle: 600 },
    ],
  },
  {
    id: 'footsteps',
    name: msg(/* A noise heard through the bunker’s door. */ 'Footsteps'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'The mail, or the last one left?'),
    Icon: Footprints,
    parts: struck(
      [0, 0.7, 1.4, 2.2, 3.3],
      { wave: 'bandpass', pitch: [1500, 700], loudness: swell(0.7, 0.25, 0.03), flutter: 55 },
      { wave: 'sine', pitch: [140, 70], loudness: swell(0.4, 0.15) },
    ),
  },
  {
    id: 'wind',
    name: msg(/* A noise heard through the bunker’s door. */ 'Wind'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'Weather, or empty streets?'),
    Icon: Wind,
    parts: [
      { wave: 'bandpass', pitch: [300, 720, 430, 860, 320], q: 9, loudness: swell(3.5, 6, 1.6) },
      { wave: 'lowpass', pitch: [250, 500, 220], loudness: swell(0.6, 6, 1.6) },
    ],
  },
  {
    id: 'radio',
    name: msg(/* A noise heard through the bunker’s door. */ 'Radio'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'All clear, or a last call?'),
    Icon: RadioTower,
    parts: [
      { wave: 'bandpass', pitch: [2400, 1300, 2800], loudness: swell(0.35, 4.2, 0.3) },
      { wave: 'sine', pitch: [1900, 500, 1100], loudness: swell(0.08, 1.2, 0.3) },
      ...struck([1.3, 1.5, 1.7, 2.3, 2.7, 2.9], { wave: 'sine', pitch: 760, loudness: swell(0.4, 0.17, 0.02) }),
    ],
  },
  {
    id: 'ticking',
    name: msg(/* A noise heard through the bunker’s door. */ 'Ticking'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'A bicycle, or a Geiger counter?'),
    Icon: Radiation,
    parts: struck(TICKS, { wave: 'highpass', pitch: 1800, loudness: swell(0.55, 0.025, 0.001) }),
  },
  {
    id: 'engine',
    name: msg(/* A noise heard through the bunker’s door. */ 'Engine'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'The garbage truck, or the army?'),
    Icon: Truck,
    parts: [
      { wave: 'sawtooth', pitch: [48, 74, 58, 88, 52], loudness: swell(0.75, 5.5, 2), flutter: 21, muffle: 700 },
      { after: 4, wave: 'highpass', pitch: 3000, loudness: swell(0.15, 1.2, 0.05) },
    ],
  },
  {
    id: 'howl',
    name: msg(/* A noise heard through the bunker’s door. */ 'Howl'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'Wants a walk, or has lost its owner?'),
    Icon: Dog,
    parts: struck([0, 2.4], {
      wave: 'sawtooth',
      pitch: [330, 540, 560, 530, 380],
      loudness: swell(0.35, 2.1, 0.4),
      muffle: 950,
    }),
  },
  {
    id: 'megaphone',
    name: msg(/* A noise heard through the bunker’s door. */ 'Megaphone'),
    doubt: msg(/* Two things that a noise outside could mean. */ '“Come out”, or “stay in”?'),
    Icon: Megaphone,
    parts: struck(
      [0, 0.75, 2, 2.75],
      { wave: 'sawtooth', pitch: [150, 185, 160], loudness: swell(0.45, 0.3, 0.11), muffle: 750 },
      { after: 0.3, wave: 'square', pitch: [170, 150, 115], loudness: swell(0.3, 0.42, 0.11), muffle: 520 },
    ),
  },
  {
    id: 'patter',
    name: msg(/* A noise heard through the bunker’s door. */ 'Patter'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'Rain, or falling ash?'),
    Icon: CloudRain,
    parts: [
      { wave: 'bandpass', pitch: 3200, q: 0.6, loudness: swell(0.25, 5, 1) },
      ...struck(TICKS, { after: 0.4, wave: 'sine', pitch: [900, 500], loudness: swell(0.14, 0.05) }),
    ],
  },
  {
    id: 'crows',
    name: msg(/* A noise heard through the bunker’s door. */ 'Crows'),
    doubt: msg(/* Two things that a noise outside could mean. */ 'An ordinary morning, or a feast?'),
    Icon: Bird,
    parts: struck([0, 0.55, 1.1, 2.3, 2.8], {
      wave: 'sawtooth',
      pitch: [520, 640, 430],
      loudness: swell(0.55, 0.4, 0.11),
      flutter: 70,
      muffle: 2200,
    }),
  },
];

export const NOISE_VOICES = Object.fromEntries(NOISES.map(({ id, parts }) => [id, voiceOf(...parts)]));
