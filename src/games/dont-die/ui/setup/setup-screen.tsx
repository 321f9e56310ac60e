import type { VNode } from 'preact';
import type { SetupProps } from '../../../../parts/kit';
import { SetupWizard, type WizardPage } from '../../../../parts/setup-wizard';
import { t } from '../../../../ui';
import { expectation } from '../../content/expectation';
import { ROSTER } from '../../rules/fields';
import type { Command } from '../../rules/game';
import type { Setup } from '../../rules/setup';
import { castPage } from './cast-step';
import { dangersPage, settingPage } from './disaster-steps';
import { ModeStep } from './mode-step';
import { currentSetup, tieToPlayers } from './setup-draft';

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

export function SetupScreen(props: SetupProps<Command>): VNode {
  const setup = currentSetup();
  return (
    <SetupWizard
      {...props}
      rosterRules={ROSTER}
      players={playersHeading()}
      beforeRosterChange={tieToPlayers}
      pages={[modePage(setup), settingPage(setup), dangersPage(setup), castPage(setup)]}
      finish={t('Start the game')}
      commands={(): Command => ({ type: 'start', ...setup, seats: setup.seats.map(({ id, ...seat }) => seat) })}
    />
  );
}
