import type { ComponentChildren, VNode } from 'preact';
import { Screen, t } from '../../../../ui';
import { wasReal } from '../../rules/ending';
import { CastButton } from '../cast/cast';
import { crowdOf } from '../crowd';
import { promptFor } from '../prompts/prompts';
import type { AtTable } from '../table';
import { PeopleGrid } from './people-grid';
import { PowerBar } from './power-bar';
import { changingCard, Store } from './store';

interface BunkerProps extends AtTable {
  /** What the whole room watches: the timer by day, the card by night. */
  children: ComponentChildren;
  prompt?: ComponentChildren;
  actions?: ComponentChildren;
}

/** The two cards are only in the view when a finished game is replayed. */
function Footnote({ table }: AtTable): VNode | null {
  const view = table.view.value;
  const { disaster, duration } = view.cards;
  if (disaster && duration) {
    return (
      <p class="gs-footnote accent">
        {wasReal(view)
          ? t('Outside: deadly until siren {number}.', { number: view.worth[duration.rank] })
          : t('Outside: a false alarm.')}
      </p>
    );
  }
  return view.phase === 'day' && table.playable.value ? (
    <p class="gs-footnote muted">
      {view.options.tokens
        ? t('Tap a name to treat, restrain, shoot or leave.')
        : t('Tap a name to hand over, treat, restrain, shoot or leave.')}
    </p>
  ) : null;
}

/** A prompt that must be settled takes the place of the people, and of the footer. */
export function Bunker({ table, children, ...foot }: BunkerProps): VNode {
  const view = table.view.value;
  const Prompt = promptFor(view);
  const layout = Prompt ? 'gs-with-prompt' : `gs-bunker-${crowdOf(view.characters.length)}`;
  return (
    <Screen class={`gs-bunker ${layout}`} showing={[view.phase, Prompt]} {...(Prompt ? {} : foot)}>
      <div class="stack gs-stage" data-no-store={view.options.tokens && !changingCard(view)}>
        {children}
      </div>
      <Store table={table} />
      <div class="stack gs-room">
        <PowerBar table={table} idle={Prompt !== undefined} />
        {Prompt ? <Prompt table={table} /> : <PeopleGrid table={table} />}
        {!Prompt && (
          <div class="gs-room-foot">
            <Footnote table={table} />
            {view.phase === 'day' && <CastButton table={table} />}
          </div>
        )}
      </div>
    </Screen>
  );
}
