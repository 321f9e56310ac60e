// A worker has built-ins of its own, which the page's polyfills do not reach.
import '../polyfills';
import type { Batch } from '../../lab/tally';
import { playHere } from './lab-kits';

addEventListener('message', ({ data }: MessageEvent<Batch>) => postMessage(playHere(data)));
