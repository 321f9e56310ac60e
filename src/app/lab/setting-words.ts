import type { LabKit, Setting } from '../../engine/bots';
import { joined, type Message, msg } from '../../engine/message';

export const SIDE_NAMES = [
  msg(/* The first of two settings that are compared. */ 'setting::A'),
  msg(/* The second of two settings that are compared. */ 'setting::B'),
] as const;

export function settingInWords(kit: LabKit, { players, style, mode = '', options, dials }: Setting): Message {
  return joined(
    [
      msg('{count, plural, one {# player} other {# players}}', { count: players }),
      kit.styles[style]?.name,
      kit.modes[mode],
      ...options.map((id) => kit.options[id]?.name),
      ...Object.entries(dials).map(([id, value]) =>
        msg(/* A number of the rules, and what it is set to. */ '{name}: {value}', {
          name: kit.dials[id]?.name ?? id,
          value,
        }),
      ),
    ].filter((words) => words !== undefined),
  );
}
