import { Crosshair } from 'lucide-preact';
import { LIMITS, msg, type OfferedPack } from '../../../../engine';
import type { WizardPage } from '../../../../parts/setup-wizard';
import { Choice, checkLength, Field, t, translate } from '../../../../ui';
import { drawIdea, type IdeaTiers, unused } from '../../../../ui/ideas';
import { DANGERS, SCENARIO_GOALS } from '../../content/ideas';
import type { PackContent } from '../../content/pack-format';
import { MOST } from '../../rules/fields';
import { checkDisaster, type Seat } from '../../rules/setup';
import { checkGoal, checkSetting, GoalFields, SettingFields } from '../parts/scenario-fields';
import { ScenarioTiles } from './scenario-tiles';
import { currentSetup, editScenario, editSeat, edits, type Plan, pickedPack, readyScenario } from './setup-draft';

export const settingPage = (
  { scenario, opening = '' }: Plan,
  packs: readonly OfferedPack<PackContent>[],
): WizardPage => ({
  name: t(/* A step of the setup: the story’s genre, place and time. */ 'Setting'),
  title: t('Where does it go wrong?'),
  why: t('A ready scenario fills in every step that is left. You can still change any word of it.'),
  fillsTheRest: pickedPack() !== undefined,
  problem:
    checkSetting(scenario) ??
    checkLength(
      msg(/* Begins a sentence about a text that is too long. */ 'The scenario’s opening'),
      opening,
      MOST.opening,
    ),
  body: (
    <>
      <ScenarioTiles packs={packs} />
      <div class="dd-setup-setting">
        <SettingFields scenario={scenario} onChange={editScenario} />
        <div class="dd-setup-opening">
          <Field
            label={t('An opening to read aloud (optional)')}
            rows={3}
            value={opening}
            most={MOST.opening}
            onChange={(text) => edits().set({ opening: text })}
          />
        </div>
      </div>
    </>
  ),
});

const unusedDangers = ({ seats }: Plan): IdeaTiers =>
  unused(
    [readyScenario()?.dangers ?? [], DANGERS],
    seats.map(({ danger }) => danger),
  );

const dangerLabel = ({ player }: Seat): string => t('{player}’s Core Danger', { player });

function fillDangers(): void {
  const { seats, scenario } = currentSetup();
  for (const seat of seats)
    if (!seat.danger.trim()) editSeat(seat, { danger: drawIdea(unusedDangers(currentSetup())) });
  if (!scenario.goal.trim()) editScenario({ goal: drawIdea([SCENARIO_GOALS[scenario.goalKind]]) ?? '' });
}

export function dangersPage(plan: Plan): WizardPage {
  const { seats, central, scenario } = plan;
  const tooLong = seats.map((seat) => checkLength(dangerLabel(seat), seat.danger, LIMITS.name)).find(Boolean);
  return {
    name: t('Dangers'),
    title: t('What is trying to kill you?'),
    why: t(
      'Each player names a Core Danger. Every Challenge will hold at least one, and the goal is about the central one.',
    ),
    problem: tooLong ?? checkGoal(scenario) ?? checkDisaster(plan)?.reason,
    fillBlanks: fillDangers,
    body: (
      <>
        <div class="dd-fields dd-setup-dangers">
          {seats.map((seat, place) => (
            <Field
              key={seat.id}
              label={dangerLabel(seat)}
              value={seat.danger}
              most={LIMITS.name}
              ideas={() => unusedDangers(plan)}
              onChange={(danger) => editSeat(seat, { danger })}
            >
              <Choice
                class="dd-central"
                chosen={place === central}
                lead={<Crosshair />}
                aria-label={t('Central: {player}’s Danger', { player: seat.player })}
                onPress={() => edits().set({ central: seat.id })}
              >
                {t(/* On a button that makes a Danger the central one. */ 'Central')}
              </Choice>
            </Field>
          ))}
        </div>
        <div class="panel stack dd-setup-goal">
          <GoalFields scenario={scenario} onChange={editScenario} />
          {seats.length <= 4 && (
            <p class="sign accent" dir="auto" aria-hidden="true">
              {translate(scenario.goal)}
            </p>
          )}
        </div>
      </>
    ),
  };
}
