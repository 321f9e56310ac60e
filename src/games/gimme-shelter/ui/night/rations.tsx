import { BookLock, Crosshair, Eye, HandFist, Link2, Pill, Soup } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { Button, Screen, t, translate } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import { checkKeeper, present } from '../../rules/people';
import { Bunker } from '../bunker/bunker';
import { opens } from '../dialogs/open-dialog';
import type { AtTable } from '../table';
import { Consequences } from './consequences';
import { NightTrail } from './night-trail';
import { RationBoard } from './ration-board';
import { planRations } from './ration-plan';

function ClosedRations({ table }: AtTable): VNode {
  const view = table.view.value;
  return (
    <Bunker
      table={table}
      prompt={t('Say your piece now. The rations are decided in private.')}
      actions={
        <Button
          kind="main"
          icon={Eye}
          blocked={checkKeeper(view)?.reason}
          onPress={opens(table, { kind: 'books', who: view.control.who })}
        >
          {t('Decide the rations')}
        </Button>
      }
    >
      <div class="stack scrolls gs-report panel">
        <NightTrail view={view} />
        <BookLock class="gs-prompt-icon" />
        <h2 class="sign">{t('Mouths to feed: {count}', { count: present(view).length })}</h2>
        <p>{t('The books are closed. Only whoever controls the store knows if there is enough.')}</p>
      </div>
    </Bunker>
  );
}

/** A mutiny usually starts over the rations, so force takes no more taps here than by day. */
function Force({ table }: AtTable): VNode {
  return (
    <>
      <Button icon={Crosshair} onPress={opens(table, { kind: 'shoot' })}>
        {t('Shoot')}
      </Button>
      <Button icon={Link2} onPress={opens(table, { kind: 'restrain' })}>
        {t('Restrain')}
      </Button>
    </>
  );
}

export function Rations({ table }: AtTable): VNode {
  const view = table.view.value;
  const { tokens } = view.options;
  if (view.store.food === undefined && !tokens) return <ClosedRations table={table} />;
  const rations = planRations(table, view);
  const blocked = rations.undecided ? msg('First tap who eats, or “Feed nobody”.') : whyNot(view, rations.command);
  return (
    <Screen
      class="gs-rations"
      prompt={<Consequences {...rations} />}
      actions={
        <>
          {!tokens && (
            <Button big icon={Soup} onPress={opens(table, { kind: 'look', pocketOnly: true })}>
              {t(/* On a button: eat from your own pocket. */ 'Own food')}
            </Button>
          )}
          <Button big icon={Pill} onPress={opens(table, { kind: 'medicine' })}>
            {t('Medicine')}
          </Button>
          <Button big icon={HandFist} onPress={opens(table, { kind: 'object' })}>
            {t(/* A verb, on a button. */ 'Protest…')}
          </Button>
          <Button kind="main" blocked={blocked} onPress={() => table.send(rations.command)}>
            {translate(rations.action)}
          </Button>
        </>
      }
    >
      <RationBoard {...rations} tools={<Force table={table} />} />
    </Screen>
  );
}
