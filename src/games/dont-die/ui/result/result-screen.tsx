import { Flame, HeartHandshake, PackageX } from 'lucide-preact';
import type { VNode } from 'preact';
import { byId, type Message, msg } from '../../../../engine';
import { Button, rich, Screen, t, translate, useDialog } from '../../../../ui';
import { RESULT_NAMES } from '../../content/terms';
import { needOf } from '../../rules/challenge';
import { lastDitchRescue } from '../../rules/forecast';
import { challengeOf, characterOf } from '../../rules/lookup';
import { checkBurning, checkLastDitch } from '../../rules/rerolls';
import type { Result } from '../../rules/state';
import type { AtTable } from '../at-table';
import { forgetNextPlan } from '../challenge/plan';
import { StatusStrip } from '../parts/meters';
import { needLine } from '../parts/roll-words';
import { Term } from '../parts/term';
import { landingDice } from '../preferences';
import { settlingAt } from './choices';
import { DiceTray } from './dice-tray';
import { HeroOffer } from './hero-offer';
import { Narration } from './narration';
import { BurnCharge, LastDitch } from './second-chances';
import { Slip } from './slip';

const TELLINGS: Record<Result, (name: string) => Message> = {
  blitz: (name) => msg('{name} beats every Danger.', { name }),
  skate: (name) => msg('{name} gets through, at a price.', { name }),
  death: (name) => msg('{name} does not make it.', { name }),
  sacrifice: (name) => msg('{name} dies, but gets it done.', { name }),
};

export function ResultScreen({ table }: AtTable): VNode {
  const settling = settlingAt(table);
  const { view, choices, reckoning } = settling;
  const [dialog, open, close] = useDialog<'burn' | 'hero' | 'ditch'>();
  const challenge = challengeOf(view);
  const { result } = reckoning.verdict;
  const { name } = characterOf(view, challenge.who);
  const owed = reckoning.problems.find(Boolean)?.reason;
  const narrator = byId(view.players, reckoning.narrator)?.name ?? '';
  const need = needOf(view, challenge);
  const reprievable = result === 'death' && (!checkBurning(view) || lastDitchRescue(view) !== undefined);
  const accept = (): Promise<boolean> => {
    forgetNextPlan(table);
    return table.send({ type: 'settle', ...choices });
  };
  return (
    <Screen
      class={`dd-${challenge.kind}`}
      prompt={
        reprievable ? (
          <b>
            {checkBurning(view)
              ? t('A last ditch is still open.')
              : t('{name} can still burn a Charge, and roll again.', { name })}
          </b>
        ) : reckoning.verdict.boons > reckoning.spent ? (
          rich('<b>{narrator} tells it first</b>. Then {name} spends {count, plural, one {# Boon} other {# Boons}}.', {
            narrator,
            name,
            count: reckoning.verdict.boons - reckoning.spent,
          })
        ) : owed ? (
          rich(/* The reminder is a whole sentence. */ '<b>{narrator} is the narrator</b>. {reminder}', {
            narrator,
            reminder: owed,
          })
        ) : (
          rich('<b>{narrator} is the narrator</b><muted> and tells how it goes, Danger by Danger.</muted>', {
            narrator,
            muted: (words) => <span class="muted">{words}</span>,
          })
        )
      }
      actions={
        <Button kind="main" blocked={owed} onPress={accept}>
          {t('Accept')}
        </Button>
      }
    >
      <StatusStrip view={view} />
      <div class="dd-split dd-result-halves">
        <div class="panel stack dd-column">
          <div class="dd-centred dd-outcome" data-landing={landingDice() === 'all'}>
            <h2 class={`sign dd-${result}`}>
              <Term id={result}>{translate(RESULT_NAMES[result])}</Term>
            </h2>
            <p>
              {reprievable ? t('{name} is about to die.', { name }) : translate(TELLINGS[result](name))}{' '}
              {challenge.kind === 'code-red' && result !== 'blitz' && t('In a Code Red, every Danger must be beaten.')}
              {need && <span class="muted">{translate(needLine(need, challenge.obstacle))}</span>}
            </p>
          </div>
          <DiceTray {...settling} />
          <div class="dd-column-foot">
            <Button
              big
              kind={reprievable ? 'outline' : 'plain'}
              icon={Flame}
              blocked={checkBurning(view)?.reason}
              onPress={() => open('burn')}
            >
              {t('Burn a Charge')}
            </Button>
            {view.ruleSet.lastDitch && (
              <Button big icon={PackageX} blocked={checkLastDitch(view)?.reason} onPress={() => open('ditch')}>
                {t('Last ditch')}
              </Button>
            )}
            {/* This looks the same after every roll: nobody, the app included, may ask for a Hero die. */}
            <Button big icon={HeartHandshake} onPress={() => open('hero')}>
              {t('Offer a Hero die')}
            </Button>
          </div>
        </div>
        <Narration {...settling} />
        <Slip table={table} {...settling} />
      </div>
      {dialog === 'burn' && <BurnCharge table={table} onClose={close} />}
      {dialog === 'ditch' && <LastDitch table={table} onClose={close} />}
      {dialog === 'hero' && <HeroOffer table={table} onClose={close} />}
    </Screen>
  );
}
