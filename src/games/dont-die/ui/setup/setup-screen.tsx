import type { VNode } from 'preact';
import type { SetupProps } from '../../../../parts/kit';
import { SetupWizard, type WizardPage } from '../../../../parts/setup-wizard';
import { t } from '../../../../ui';
import { ROSTER } from '../../rules/fields';
import type { Command } from '../../rules/game';
import { castPage } from './cast-step';
import { dangersPage, settingPage } from './disaster-steps';
import { ModeStep } from './mode-step';
import { currentSetup, tieToPlayers } from './setup-draft';

const playersHeading = (): Pick<WizardPage, 'name' | 'title' | 'why'> => ({
  name: t('Players'),
  title: t('Who is at the table?'),
  why: t('Two to eight players, in seat order. Nobody is the game master: you put each other in danger.'),
});

const modePage = (): WizardPage => ({
  name: t('Mode'),
  title: t('How hard?'),
  why: t('For a first game, leave all this as it is.'),
  body: <ModeStep />,
});

export function SetupScreen(props: SetupProps<Command>): VNode {
  const setup = currentSetup();
  return (
    <SetupWizard
      {...props}
      rosterRules={ROSTER}
      players={playersHeading()}
      beforeRosterChange={tieToPlayers}
      pages={[modePage(), settingPage(setup), dangersPage(setup), castPage(setup)]}
      finish={t('Start the game')}
      commands={(): Command => ({ type: 'start', ...setup, seats: setup.seats.map(({ id, ...seat }) => seat) })}
    />
  );
}
