import type { VNode } from 'preact';
import { ON_OR_OFF, type Preference, preference } from '../../../client/preference';
import { stagedEffect } from '../../../parts/live-effects';
import { Switch } from '../../../ui';

const SWITCHES = [
  { name: 'odds', label: 'Show the odds', detail: 'Off, the table rolls in dread.' },
  { name: 'tumble', label: 'Dice tumble', detail: 'A brief spin as they land.' },
  { name: 'clatter', label: 'Dice sound', detail: 'A clatter as they land.' },
] as const;

export const setting = (name: (typeof SWITCHES)[number]['name']): Preference<boolean> =>
  preference(`dont-die/${name}`, ON_OR_OFF, true);

/** Which dice tumble now: `all`, `hero`, or those of one Asset. */
export const landingDice = (): unknown => setting('tumble').value && stagedEffect('landing')?.value;

export function Preferences(): VNode {
  return (
    <>
      {SWITCHES.map(({ name, label, detail }) => (
        <Switch key={name} on={setting(name).value} detail={detail} onChange={(on) => (setting(name).value = on)}>
          {label}
        </Switch>
      ))}
    </>
  );
}
