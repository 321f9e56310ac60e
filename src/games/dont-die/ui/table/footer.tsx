import { Dices, DoorOpen, Target, VenetianMask } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { Button, t, translate } from '../../../../ui';
import { awaitingGoal, awaitingObstacles } from '../../rules/goals';
import { nameOf, present } from '../../rules/lookup';
import { awaitingIntro } from '../../rules/owed';
import { sceneTitle } from '../../rules/scenes';
import { checkFinal, openOptions } from '../../rules/survival';
import type { GameTable, Subject } from '../at-table';
import { openPlan } from '../challenge/plan';
import { ObstructGoal, WriteGoal } from './goal-dialogs';
import { playHint } from './hints';
import { SlipLook } from './slip-look';

export type Open = 'map' | 'scene' | 'survival' | { Dialog: ComponentType<Subject>; id: string };

/** What is owed next and by whom, and the buttons for it. */
export function footerOf(
  table: GameTable,
  open: (dialog: Open) => void,
): { lead: string; hint: string; actions: VNode } {
  const view = table.view.value;
  const unseen = view.ruleSet.factions === 'secret' && present(view).find((player) => !player.sawSlip);
  if (unseen) {
    return {
      lead: t('{name} has a secret slip to read.', { name: unseen.name }),
      hint: t('It says protagonist or antagonist.'),
      actions: (
        <Button kind="main" icon={VenetianMask} onPress={() => open({ Dialog: SlipLook, id: unseen.id })}>
          {t(/* The slip of paper that names a player’s secret faction. */ 'Hand over the slip')}
        </Button>
      ),
    };
  }
  const [goalless] = awaitingGoal(view);
  if (goalless) {
    return {
      lead: t('{player} writes {name}’s first Goal.', { player: nameOf(view, goalless.player), name: goalless.name }),
      hint: t('It serves the side that was dealt.'),
      actions: (
        <Button kind="main" icon={Target} onPress={() => open({ Dialog: WriteGoal, id: goalless.id })}>
          {t('Write the Goal')}
        </Button>
      ),
    };
  }
  const [unopposed] = awaitingObstacles(view);
  if (unopposed) {
    return {
      lead: t('{name}’s Goal needs two Obstacles.', { name: unopposed.name }),
      hint: t('The others say what is in the way.'),
      actions: (
        <Button kind="main" icon={Target} onPress={() => open({ Dialog: ObstructGoal, id: unopposed.id })}>
          {t('Add the Obstacles')}
        </Button>
      ),
    };
  }
  const [next] = awaitingIntro(view);
  if (next) {
    return {
      lead: t('Intro scene for {name}.', { name: next.name }),
      hint: t('The others say where it starts, then set a Challenge.'),
      actions: (
        <>
          <Button big onPress={() => table.send({ type: 'skip-intros' })}>
            {t('Skip the intros')}
          </Button>
          <Button kind="main" icon={Dices} onPress={() => openPlan(table, { kind: 'intro', who: next.id })}>
            {t('Challenge')}
          </Button>
        </>
      ),
    };
  }
  const ways = openOptions(view);
  const ready = ways.some((option) => !checkFinal(view, option));
  return {
    lead: view.scene
      ? t(/* Makes a sentence of a title. */ '{heading}.', { heading: sceneTitle(view) })
      : t('Between scenes.'),
    hint: translate(playHint(view)),
    actions: (
      <>
        {ways.length > 0 && (
          <Button big kind={ready ? 'outline' : 'plain'} icon={DoorOpen} onPress={() => open('survival')}>
            {t('Way out')}
          </Button>
        )}
        <Button big onPress={() => open('scene')}>
          {view.scene ? t('Scene') : t('Frame a scene')}
        </Button>
        {view.scene && (
          <Button big onPress={() => table.send({ type: 'end-scene' })}>
            {t('End scene')}
          </Button>
        )}
        <Button kind="main" icon={Dices} onPress={() => openPlan(table, {})}>
          {t('Challenge')}
        </Button>
      </>
    ),
  };
}
