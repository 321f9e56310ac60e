import type { VNode } from 'preact';
import { Group } from '../../../../parts/picks';
import { OneOf, Switch, t, toggled, translate } from '../../../../ui';
import { OPTION_NAMES } from '../../content/terms';
import { type Mode, OPTION_IDS, type OptionId } from '../../rules/rule-set';
import { modeDraft } from './setup-draft';

const modeTiles = (): { value: Mode; name: string; detail: string }[] => [
  {
    value: 'normal',
    name: t(/* A mode of play. */ 'Normal'),
    detail: t('A 4 beats any Danger, and minutes buy Assets.'),
  },
  {
    value: 'hardcore',
    name: t(/* A mode of play. */ 'Hardcore'),
    detail: t('Fears, Dangers that harden, and a Code Red at every Tension Point.'),
  },
];

const DEALS: OptionId[] = ['secret-factions', 'open-factions'];
const PLAIN_OPTIONS = OPTION_IDS.filter((option) => !DEALS.includes(option) && option !== 'faction-goals');

export function ModeStep(): VNode {
  const { mode, options, intros } = modeDraft.value;
  const deal = options.find((option) => DEALS.includes(option));
  const setDeal = (chosen: OptionId): void =>
    modeDraft.set({ options: [...options.filter((option) => option !== deal), chosen] });
  const dropFactions = (): void =>
    modeDraft.set({ options: options.filter((option) => PLAIN_OPTIONS.includes(option)) });
  const optionSwitch = (option: OptionId): VNode => (
    <Switch
      key={option}
      on={options.includes(option)}
      detail={translate(OPTION_NAMES[option].changes)}
      onChange={() => modeDraft.set({ options: toggled(options, option) })}
    >
      {translate(OPTION_NAMES[option].name)}
    </Switch>
  );
  return (
    <>
      <div class="dd-modes">
        <OneOf<Mode>
          label={t('Mode')}
          value={mode}
          options={modeTiles()}
          onChange={(mode) => modeDraft.set({ mode })}
        />
      </div>
      <Group label={t('Options')} class="tiles dd-options">
        <Switch
          on={intros}
          detail={t('A short first scene and Challenge for each character.')}
          onChange={(on) => modeDraft.set({ intros: on })}
        >
          {t('Intro scenes')}
        </Switch>
        {PLAIN_OPTIONS.map(optionSwitch)}
        <Switch
          on={deal !== undefined}
          detail={t('Each player is dealt a side: protagonist or antagonist.')}
          onChange={(on) => (on ? setDeal('secret-factions') : dropFactions())}
        >
          {t('Factions')}
        </Switch>
        {deal && (
          <Switch
            on={deal === 'secret-factions'}
            detail={translate(OPTION_NAMES[deal].changes)}
            onChange={(on) => setDeal(on ? 'secret-factions' : 'open-factions')}
          >
            {t(/* A switch: hand out the factions in secret. */ 'Deal in secret')}
          </Switch>
        )}
        {deal && optionSwitch('faction-goals')}
      </Group>
    </>
  );
}
