import type { Batch } from '../../lab/tally';
import { playHere } from './lab-kits';

addEventListener('message', ({ data }: MessageEvent<Batch>) => postMessage(playHere(data)));
