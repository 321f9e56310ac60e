import { Dices, Siren } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, rich, t } from '../../../../ui';
import { characterOf } from '../../rules/lookup';
import { singledOut } from '../../rules/roll-off';
import { dangerLimits } from '../../rules/terms';
import type { AtTable } from '../at-table';
import { NextChallenge } from '../challenge/next-challenge';
import { openPlan } from '../challenge/plan';
import { Term } from '../parts/term';
import { FreshBlood } from '../table/newcomers';
import { PointScreen } from './point-screen';
import { RollOff, RollOffDice } from './roll-off';

export function CodeRed({ table }: AtTable): VNode {
  const view = table.view.value;
  const who = singledOut(view);
  if (!who) return <RollOff table={table} />;
  const { name } = characterOf(view, who);
  return (
    <PointScreen
      view={view}
      title={t('Code Red')}
      why={t('It falls on the living character with the most Failure marks, and cannot be refused.')}
      prompt={t('The others pick the Dangers. {name} rolls.', { name })}
      actions={
        <Button kind="main" icon={Siren} onPress={() => openPlan(table, { kind: 'code-red', who })}>
          {t('Face the Code Red')}
        </Button>
      }
    >
      <RollOffDice view={view} />
      <div class="panel dd-centred dd-poster dd-poster-red">
        <Siren />
        {rich(
          /* A poster: the name is a headline, and the rest goes under it. */ '<big>{name}</big><p>must beat {count, plural, one {# Core Danger} other {# Core Dangers}}, every one, or die.</p>',
          {
            name,
            count: dangerLimits(view, 'code-red').most,
            big: (words) => <h3 class="sign">{words}</h3>,
          },
        )}
      </div>
    </PointScreen>
  );
}

export function ZeroChallenge({ table }: AtTable): VNode {
  const view = table.view.value;
  const refused = view.previous?.stakes.kind === 'zero';
  return (
    <PointScreen
      view={view}
      title={t('The Zero Challenge')}
      why={t('The first Challenge at the new Tension, and the only way to find a Survival Option.')}
      prompt={refused ? t('It was refused. Pass it on, or drop it.') : t('The table picks who sets it and who rolls.')}
      actions={
        <>
          {refused && (
            <Button big onPress={() => table.send({ type: 'drop-challenge' })}>
              {t(/* Give up the Challenge. */ 'Drop it')}
            </Button>
          )}
          <Button kind="main" icon={Dices} onPress={() => openPlan(table, { kind: 'zero' })}>
            {t('Set the Zero Challenge')}
          </Button>
        </>
      }
    >
      <div class="panel dd-centred dd-poster paper">
        <p class="eyebrow">
          <Term id="need">{t('The Need')}</Term>
        </p>
        <h3 class="sign">{t('Find a way out')}</h3>
        <p>{t('A Blitz or a Skate reveals one. A Death reveals nothing.')}</p>
      </div>
      <NextChallenge table={table} />
      <FreshBlood table={table} />
    </PointScreen>
  );
}
