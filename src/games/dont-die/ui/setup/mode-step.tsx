import type { VNode } from 'preact';
import { Group } from '../../../../parts/picks';
import { OneOf, Switch, toggled, translate } from '../../../../ui';
import { OPTION_NAMES } from '../../content/terms';
import { type Mode, OPTION_IDS, type OptionId } from '../../rules/rule-set';
import { modeDraft } from './setup-draft';

const MODE_TILES = [
  { value: 'normal', name: 'Normal', detail: 'A 4 beats any Danger, and minutes buy Assets.' },
  { value: 'hardcore', name: 'Hardcore', detail: 'Fears, Dangers that harden, and a Code Red at every Tension Point.' },
] as const;

const DEALS: OptionId[] = ['secret-factions', 'open-factions'];

export function ModeStep(): VNode {
  const { mode, options, intros } = modeDraft.value;
  const deal = options.find((option) => DEALS.includes(option));
  const setDeal = (...chosen: OptionId[]): void =>
    modeDraft.set({ options: [...options.filter((option) => option !== deal), ...chosen] });
  return (
    <>
      <div class="dd-modes">
        <OneOf<Mode> label="Mode" value={mode} options={MODE_TILES} onChange={(mode) => modeDraft.set({ mode })} />
      </div>
      <Group label="Options" class="tiles dd-options">
        <Switch
          on={intros}
          detail="A short first scene and Challenge for each character."
          onChange={(on) => modeDraft.set({ intros: on })}
        >
          Intro scenes
        </Switch>
        {OPTION_IDS.filter((option) => !DEALS.includes(option)).map((option) => (
          <Switch
            key={option}
            on={options.includes(option)}
            detail={translate(OPTION_NAMES[option].changes)}
            onChange={() => modeDraft.set({ options: toggled(options, option) })}
          >
            {translate(OPTION_NAMES[option].name)}
          </Switch>
        ))}
        <Switch
          on={deal !== undefined}
          detail="Each player is dealt a side: protagonist or antagonist."
          onChange={(on) => (on ? setDeal('secret-factions') : setDeal())}
        >
          Factions
        </Switch>
        {deal && (
          <Switch
            on={deal === 'secret-factions'}
            detail={translate(OPTION_NAMES[deal].changes)}
            onChange={(on) => setDeal(on ? 'secret-factions' : 'open-factions')}
          >
            Deal in secret
          </Switch>
        )}
      </Group>
    </>
  );
}
