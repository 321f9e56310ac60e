import { type Message, msg } from '../../engine/message';

export interface Trial {
  id: 'offline' | 'siren' | 'voice' | 'awake' | 'sleep' | 'share' | 'print' | 'phones';
  name: Message;
  question: Message;
  /** For a trial of the siren: the seconds until it sounds. */
  wait?: number;
}

/** What only a person can judge. */
export const TRIALS: readonly Trial[] = [
  {
    id: 'offline',
    name: msg('Flight mode'),
    question: msg('Switch it on first. Does the app open again?'),
  },
  {
    id: 'siren',
    name: msg('Siren'),
    question: msg('Is it loud and clear, in silent mode too?'),
    wait: 0,
  },
  {
    id: 'voice',
    name: msg('Voice'),
    question: msg('Do you hear this question?'),
  },
  {
    id: 'awake',
    name: msg('Staying awake'),
    question: msg('Touch nothing. Does the screen stay on until the siren?'),
    // The shortest Auto-Lock of an iPad is two minutes.
    wait: 150,
  },
  {
    id: 'sleep',
    name: msg('After sleep'),
    question: msg('Lock the screen, unlock it, and tap once. Does the siren sound?'),
    wait: 30,
  },
  {
    id: 'share',
    name: msg(/* Sends a file through the share sheet. */ 'file::Share'),
    question: msg('Does the file arrive?'),
  },
  {
    id: 'print',
    name: msg('Print'),
    question: msg('Do the pages match the preview?'),
  },
  {
    id: 'phones',
    name: msg('More screens'),
    question: msg('Open it from the sample’s menu. Can a phone join?'),
  },
];
