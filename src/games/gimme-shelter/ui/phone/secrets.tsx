import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, t, translate } from '../../../../ui';
import { coverSecrets, HoldToReveal } from '../../../../ui/hold-to-reveal';
import { fateCardsAreReal } from '../../rules/fields';
import { isPresent } from '../../rules/people';
import { DOOR_FIRST } from '../../rules/pockets';
import type { Person, View } from '../../rules/view';
import { BeyondTheDoor, PreppersSecret } from '../private/known-cards';
import { TwoCards } from '../prompts/two-cards';
import { ThenNoises } from '../sound/noise-queue';
import type { AtTable } from '../table';
import { Shelves } from './shelves';

const IDLE_MS = 20_000;

/** It follows from what the room knows, so the button that it brings tells nothing. */
export function hasSecrets({ phase, ended, atEnd, options, prepper }: View, me: Person): boolean {
  if (phase === 'deal' || ended) return false;
  // At the end everyone is about to see the two cards together.
  return isPresent(me) ? !options.tokens || me.id === prepper : !atEnd;
}

/** A phone that is put down with its secret showing covers it by itself. */
function CoverWhenIdle(): null {
  useEffect(() => {
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(coverSecrets, IDLE_MS);
    };
    const listening = new AbortController();
    for (const sign of ['pointerdown', 'keydown', 'focusin'])
      addEventListener(sign, wait, { signal: listening.signal });
    wait();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return null;
}

/** The phone is not sent the cards until this look is in the history. */
function AskForCards({ table, me: { id: who } }: AtTable & { me: Person }): VNode {
  const atDoor = table.view.value.atDoor.includes(who);
  return (
    <div class="stack">
      <TwoCards />
      <p>{t('Only those outside may learn what is there.')}</p>
      {atDoor ? (
        <b>{translate(DOOR_FIRST.reason)}</b>
      ) : (
        <Button kind="main" icon={Eye} onPress={() => table.send({ type: 'look', who })}>
          {t('Show the cards')}
        </Button>
      )}
    </div>
  );
}

export function Secrets({ table, me }: AtTable & { me: Person }): VNode {
  const view = table.view.value;
  if (me.left && !fateCardsAreReal(view.options) && !view.cards.disaster) return <AskForCards table={table} me={me} />;
  const secret = (kept: boolean): VNode => (
    <div class="stack gs-private">
      {kept && <CoverWhenIdle />}
      {isPresent(me) ? (
        <>
          {me.id === view.prepper && <PreppersSecret view={view} />}
          {/* The key clears its account of a move that has been taken back. */}
          {!view.options.tokens && (
            <Shelves key={table.frame.value.takenBack?.at(-1)?.seq} table={table} me={me} kept={kept} />
          )}
        </>
      ) : (
        <ThenNoises table={table} view={view} who={me.id} kept={kept}>
          {me.left ? (
            <BeyondTheDoor view={view} who={[me.id]} />
          ) : (
            <p class="gs-beyond">{t('The dead see no cards, but they can still be heard.')}</p>
          )}
        </ThenNoises>
      )}
    </div>
  );
  return <HoldToReveal secret={secret} />;
}
