import type { LabKit, Setting } from '../engine/bots';

export function usualSetting({ players, styles, modes }: LabKit): Setting {
  const [style = ''] = Object.keys(styles);
  return { players: players.usual, style, mode: Object.keys(modes)[0], options: [], dials: {} };
}
