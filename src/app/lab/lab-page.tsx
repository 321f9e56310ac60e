import './lab.css';
import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Entry } from '../../engine/entry';
import { required } from '../../engine/lookup';
import { logOf, seedOf } from '../../lab/play';
import { usualSetting } from '../../lab/setting';
import type { Plan } from '../../lab/tally';
import { guardTaps } from '../../ui/tap-guard';
import { t } from '../../ui/translate';
import { coverOf } from '../covers';
import { HomeButton } from '../home-button';
import { kits } from '../kits';
import { LAB_KITS, labKitOf } from './lab-kits';
import { LabReplay } from './lab-replay';
import { type LabRun, startRun } from './lab-run';
import { PlanForm } from './plan-form';
import { Results } from './results';

const FIRST_KIT = required(LAB_KITS[0], 'a game');

/** It outlasts a visit to another page, but not a reload. */
const plan = signal<Plan>({ game: FIRST_KIT.id, settings: [usualSetting(FIRST_KIT)], seed: '1', games: 1000 });

export function LabPage(): VNode {
  const shown = useSignal<{ run?: LabRun; replay?: Entry[] }>({});
  const show = (next: typeof shown.value): void => {
    guardTaps();
    shown.value = next;
  };
  const { run, replay } = shown.value;
  useEffect(() => run?.cancel, [run]);

  const { game, settings, seed } = plan.value;
  const [cover, kit] = [coverOf(game), kits.value[game]];
  if (replay && cover && kit)
    return <LabReplay cover={cover} kit={kit} entries={replay} onLeave={() => show({ run })} />;

  function openReplay(side: number, number: number): void {
    show({ run, replay: logOf(labKitOf(game), required(settings[side], 'a setting'), seedOf(seed, number)) });
  }
  return (
    <>
      <header class="top-bar">
        <HomeButton />
        <h1 class="sign">{t(/* Where bots play many games. */ 'Lab')}</h1>
      </header>
      <main class="page-body">
        {run ? (
          <Results run={run} onReplay={openReplay} onBack={() => show({})} />
        ) : (
          <PlanForm
            plan={plan.value}
            onChange={(changed) => {
              plan.value = changed;
            }}
            onRun={() => show({ run: startRun(plan.value) })}
          />
        )}
      </main>
    </>
  );
}
