import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SetupProps } from '../../../../parts/kit';
import { SetupWizard, type WizardPage } from '../../../../parts/setup-wizard';
import { t } from '../../../../ui';
import { expectation } from '../../content/expectation';
import type { PackContent } from '../../content/pack-format';
import { ROSTER } from '../../rules/fields';
import type { Command } from '../../rules/game';
import type { Setup } from '../../rules/setup';
import { castPage } from './cast-step';
import { dangersPage, settingPage } from './disaster-steps';
import { ModeStep } from './mode-step';
import { orOnPhones } from './on-phones';
import {
  bringBackCharacters,
  currentSetup,
  keepCentralDanger,
  ownPacks,
  pickedPack,
  tieToPlayers,
} from './setup-draft';

const playersHeading = (): Pick<WizardPage, 'name' | 'title' | 'why'> => ({
  name: t('Players'),
  title: t('Who is at the table?'),
  why: t('Two to eight players, in seat order. Nobody is the game master: you put each other in danger.'),
});

const modePage = ({ seats, mode, options }: Setup): WizardPage => ({
  name: t('Mode'),
  title: t('How hard?'),
  why: t('For a first game, leave all this as it is.'),
  body: <ModeStep />,
  note: expectation(seats.length, mode, options),
});

function starting(): Command {
  const { seats, ...setup } = currentSetup();
  return { type: 'start', ...setup, seats: seats.map(({ id, ...seat }) => seat) };
}

export function SetupScreen(props: SetupProps<Command>): VNode {
  const setup = currentSetup();
  const packs = props.packs<PackContent>().value;
  useEffect(() => ownPacks.follow(packs), [packs]);
  return (
    <SetupWizard
      {...props}
      rosterRules={ROSTER}
      players={playersHeading()}
      beforeRosterChange={tieToPlayers}
      fitToPlayers={keepCentralDanger}
      bringBack={(again) => again.type === 'start' && bringBackCharacters(again.seats)}
      basedOn={pickedPack()?.title}
      pages={[
        modePage(setup),
        settingPage(setup, packs),
        orOnPhones(dangersPage(setup), 'dangers', setup, props),
        orOnPhones(castPage(setup), 'characters', setup, props),
      ]}
      finish={t('Start the game')}
      commands={starting}
    />
  );
}
