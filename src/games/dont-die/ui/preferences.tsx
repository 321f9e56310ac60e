import type { VNode } from 'preact';
import { ON_OR_OFF, type Preference, preference } from '../../../client/preference';
import { msg } from '../../../engine';
import { CoachSetting } from '../../../parts/lesson/coach';
import { stagedEffect } from '../../../parts/live-effects';
import { Switch, translate } from '../../../ui';
import { ABOUT } from '../about';

const SWITCHES = [
  { name: 'odds', label: msg('Show the odds'), detail: msg('Off, the table rolls in dread.') },
  { name: 'hints', label: msg('Spotlight hints'), detail: msg('Who has waited longest, and when to take a breather.') },
  { name: 'tumble', label: msg('Dice tumble'), detail: msg('A brief spin as they land.') },
  { name: 'clatter', label: msg('Dice sound'), detail: msg('A clatter as they land.') },
] as const;

export const setting = (name: (typeof SWITCHES)[number]['name']): Preference<boolean> =>
  preference(`dont-die/${name}`, ON_OR_OFF, true);

/** A suggested player, unless the table has switched hints off. */
export const hinted = (player: string | undefined): string | undefined => (setting('hints').value ? player : undefined);

/** Which dice tumble now: `all`, `hero`, or those of one Asset. */
export const landingDice = (): unknown => setting('tumble').value && stagedEffect('landing')?.value;

/** Whether a die of the pool tumbles now. The free die has no Asset. */
export function tumbles(asset: string | undefined): boolean {
  const landing = landingDice();
  return landing === 'all' || (asset !== undefined && landing === asset);
}

export function Preferences(): VNode {
  return (
    <>
      {SWITCHES.map(({ name, label, detail }) => (
        <Switch
          key={name}
          on={setting(name).value}
          detail={translate(detail)}
          onChange={(on) => (setting(name).value = on)}
        >
          {translate(label)}
        </Switch>
      ))}
      <CoachSetting game={ABOUT.id} />
    </>
  );
}
