import { Ghost, Sparkles, Timer, Users, Wrench } from 'lucide-preact';
import type { VNode } from 'preact';
import { byId, msg } from '../../../../engine';
import { Group } from '../../../../parts/picks';
import { Button, Choice, Scroller, t, toggled, translate, useDialog } from '../../../../ui';
import { checkBuying } from '../../rules/assets';
import { standingOffers } from '../../rules/lending';
import { assetOf, characterOf, living, ownerOf, parentId } from '../../rules/lookup';
import { checkHelper, checkRollable } from '../../rules/pool';
import type { Asset } from '../../rules/state';
import { stakesOf } from '../../rules/terms';
import { AssetChoice, inSheetOrder } from '../parts/asset';
import { BuyAsset, GiveTool } from '../parts/new-asset';
import { HelpersDialog } from './helpers-dialog';
import { lentAfterTap, type Planning } from './plan';

export function PoolColumn(planning: Planning): VNode {
  const { table, plan, change } = planning;
  const view = table.view.value;
  const [dialog, open, close] = useDialog<'helpers' | 'buy' | 'tool'>();
  const roller = byId(view.characters, plan.who);
  if (!roller) {
    return (
      <div class="panel stack dd-column">
        <p class="eyebrow">{t('3 · The pool')}</p>
        <p class="dd-empty">{t('Pick who is in danger, and their Assets appear here.')}</p>
      </div>
    );
  }
  const stakes = stakesOf(view, plan);
  const rollable = inSheetOrder(roller.assets).filter((asset) => asset.sides);
  const pick = ({ id, kind }: Asset): void =>
    change({
      own: toggled(
        plan.own.filter((other) => other === id || assetOf(view, other).kind !== kind),
        id,
      ),
    });
  const pool = plan.own.map((id) => assetOf(view, id));
  const offered = standingOffers(view).flatMap(({ id }) => (parentId(id) === roller.id ? [] : id));
  // An offer keeps its place when it is taken, and a new one goes last.
  const helping = [...plan.lent.filter((id) => !offered.includes(id)), ...offered];
  // A full sheet can push the offers out of sight, so the button below counts them.
  const waiting = offered.filter((id) => !plan.lent.includes(id)).length;
  const pickNewest = (): void => {
    const newest = characterOf(table.view.peek(), roller.id).assets.at(-1);
    const better = pool.some(({ kind, sides = 0 }) => kind === newest?.kind && sides >= (newest.sides ?? 0));
    if (newest && !better) pick(newest);
  };
  return (
    <div class="panel stack dd-column">
      <Scroller label={t('The pool')}>
        <Group
          label={t('3 · {name}’s pool: one of each kind', { name: roller.name })}
          class={`dd-list dd-pool ${rollable.length + helping.length > 6 ? 'dd-pairs' : ''}`}
        >
          {rollable.map((asset) => (
            <AssetChoice
              key={asset.id}
              asset={asset}
              chosen={plan.own.includes(asset.id)}
              blocked={checkRollable(asset, stakes)?.reason}
              onPress={() => pick(asset)}
            />
          ))}
          <Choice
            class="dd-whole-row"
            chosen={plan.exploding}
            lead={<Sparkles class="dd-lead" />}
            detail={t('Archetype: if it fits, top faces add a die')}
            onPress={() => change({ exploding: !plan.exploding })}
          >
            {translate(roller.archetype)}
          </Choice>
          {view.ruleSet.fears && (
            <Choice
              class="dd-whole-row dd-grave"
              chosen={plan.fear === true}
              lead={<Ghost class="dd-lead" />}
              detail={t('Fear: if it applies, all is 1 harder')}
              onPress={() => change({ fear: !plan.fear })}
            >
              {translate(roller.fear)}
            </Choice>
          )}
          {helping.map((id) => {
            const [asset, { name }, taken] = [assetOf(view, id), ownerOf(view, id), plan.lent.includes(id)];
            return (
              <AssetChoice
                key={id}
                asset={asset}
                chosen={taken}
                detail={
                  taken ? t('Lent by {name}', { name }) : <b class="accent">{t('Offered by {name}', { name })}</b>
                }
                blocked={(checkHelper(view, stakes, parentId(id)) ?? checkRollable(asset, stakes))?.reason}
                onPress={() => change({ lent: lentAfterTap(plan, id) })}
              />
            );
          })}
        </Group>
      </Scroller>
      <div class="dd-column-foot">
        <Button
          icon={Users}
          kind={waiting ? 'outline' : 'plain'}
          blocked={living(view).length > 1 ? undefined : msg('Nobody else is alive.')}
          onPress={() => open('helpers')}
        >
          {waiting
            ? t(/* Offers of help. */ '{count, plural, one {# offer} other {# offers}}', { count: waiting })
            : t('Add a helper')}
        </Button>
        <Button icon={Timer} blocked={checkBuying(view)?.reason} onPress={() => open('buy')}>
          {t('Buy an Asset')}
        </Button>
        <Button icon={Wrench} onPress={() => open('tool')}>
          {t('Give a Tool')}
        </Button>
      </div>
      {dialog === 'helpers' && <HelpersDialog {...planning} onClose={close} />}
      {dialog === 'buy' && <BuyAsset pool={pool} table={table} who={roller.id} onGained={pickNewest} onClose={close} />}
      {dialog === 'tool' && (
        <GiveTool pool={pool} table={table} who={roller.id} onGained={pickNewest} onClose={close} />
      )}
    </div>
  );
}
