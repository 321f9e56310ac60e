import { type Message, msg } from '../../../engine';

export interface Style {
  name: Message;
  about: Message;
  /** Whether the Prepper says when the Duration has passed, and is believed. Otherwise guests wait for the longest. */
  trusts: boolean;
  /** Whether the store's keeper pockets food, and feeds and treats their own family first. */
  hoards: boolean;
  eatsTheDead: boolean;
  /** The chance in percent, each day, that someone moves against the keeper. It doubles once food is seen to be short. */
  mutinies: number;
  /** The chance in percent, each day, that a guest gives up waiting and walks out. */
  walksOut: number;
}

export const STYLES = {
  sharing: {
    name: msg(/* A style of play. */ 'Sharing'),
    about: msg(
      'The Prepper keeps the store fairly, and says when it is safe to go. Medicine and short rations go to the Unwell first. Nobody leaves early, unless the next night would kill them.',
    ),
    trusts: true,
    hoards: false,
    eatsTheDead: false,
    mutinies: 0,
    walksOut: 0,
  },
  hoarding: {
    name: msg(/* A style of play. */ 'Hoarding'),
    about: msg(
      'The Prepper tells nobody the Duration, pockets food every day and keeps the medicine. The guests put up with it and try to wait ten days, but leave sooner than starve.',
    ),
    trusts: false,
    hoards: true,
    eatsTheDead: true,
    mutinies: 0,
    walksOut: 0,
  },
  mutinous: {
    name: msg(/* A style of play. */ 'Mutinous'),
    about: msg(
      'Nobody believes the Prepper. Guests seize the store or vote it away, and a keeper with ammo shoots back. A deposed Prepper uses the poison pill. Hunger brings exiles, and some walk out.',
    ),
    trusts: false,
    hoards: true,
    eatsTheDead: true,
    mutinies: 25,
    walksOut: 3,
  },
} satisfies Record<string, Style>;
