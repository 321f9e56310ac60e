import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { preference } from '../../../table/device';
import { Switch } from '../../../ui/choice';

const SWITCHES = {
  odds: ['Show the odds', 'Off, the table rolls in dread.'],
  tumble: ['Dice tumble', 'A brief spin as they land.'],
  clatter: ['Dice sound', 'A clatter as they land.'],
} as const;

export const wanted = (name: keyof typeof SWITCHES): Signal<boolean> => preference(`dont-die/${name}`, true);

export function Preferences(): VNode {
  return (
    <>
      {(['odds', 'tumble', 'clatter'] as const).map((name) => (
        <Switch
          key={name}
          on={wanted(name).value}
          detail={SWITCHES[name][1]}
          onChange={(on) => {
            wanted(name).value = on;
          }}
        >
          {SWITCHES[name][0]}
        </Switch>
      ))}
    </>
  );
}
