import { Crosshair, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { t, translate } from '../../../../ui';
import { BASE_DIFFICULTY, thresholdOf } from '../../rules/dangers';
import type { Danger } from '../../rules/state';
import type { View } from '../../rules/view';

export const hasFewDangers = ({ dangers }: View): boolean => dangers.length <= 4;
export const hasManyDangers = ({ dangers }: View): boolean => dangers.length > 7;

/** The face that beats a Danger. */
export function Difficulty({ face }: { face: number }): VNode {
  return (
    <span class="dd-badge" data-raised={face > BASE_DIFFICULTY}>
      {face}+
    </span>
  );
}

interface DangerTagProps {
  view: View;
  danger: Danger;
  /** Shows the face that beats it, even if no tally has raised that. */
  withFace?: boolean;
}

export function DangerTag({ view, danger: { id, name, locked, tallies }, withFace }: DangerTagProps): VNode {
  return (
    <li class={locked ? 'muted' : ''}>
      {id === view.central && (
        <Crosshair class="accent" role="img" aria-hidden="false" aria-label={t('central disaster')} />
      )}
      {locked && <Lock role="img" aria-hidden="false" aria-label={t(/* Said of a Danger. */ 'locked')} />}{' '}
      <bdi>{translate(name)}</bdi> {(withFace || tallies > 0) && <Difficulty face={thresholdOf(view) + tallies} />}
    </li>
  );
}
