import type { VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { msg } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { Field, OneOf, Scroller, t, translate } from '../../../../ui';
import { clockAfter } from '../../rules/clock';
import { failureAgainst, nextMark } from '../../rules/failures';
import { afterSettling, outlookOf } from '../../rules/forecast';
import { challengeOf, characterOf, threatName } from '../../rules/lookup';
import { playersWithoutCharacter } from '../../rules/seats';
import { chargeable } from '../../rules/verdict';
import type { AtTable } from '../at-table';
import { assetTile } from '../parts/asset';
import { DevolvePicker, devolvedTile } from '../parts/devolve-picker';
import { FreshBlood } from '../table/newcomers';
import { Boons, clockMoveHint } from './boons';
import type { Settling } from './choices';
import { markWords, Sums } from './sums';

function BlitzChoices({ view, choices, reckoning, choose }: Settling): VNode {
  const assets = chargeable(view, challengeOf(view));
  const { swing } = reckoning.verdict;
  const move = (value: 1 | -1, name: string) => ({
    value,
    name,
    detail: clockMoveHint({ view, choices }, value),
    blocked: clockAfter(view, value) === view.clock ? msg('The Clock cannot move that way.') : undefined,
  });
  return (
    <>
      {assets.length > 1 && (
        <Picks
          label={t('Which Asset takes the Charge?')}
          class="dd-list dd-pairs"
          among={assets.map(assetTile)}
          value={reckoning.charge}
          onChange={(charge) => choose({ charge })}
        />
      )}
      {swing > 0 && (
        <OneOf<1 | 0 | -1>
          label={t('More Dangers than Tension: move the Clock?')}
          value={choices.swing ?? 0}
          options={[
            move(-1, t(/* Moves the Clock. */ 'Down {minutes}', { minutes: swing })),
            { value: 0, name: t(/* Leave the Clock as it is. */ 'clock::Leave') },
            move(1, t(/* Moves the Clock. */ 'Up {minutes}', { minutes: swing })),
          ]}
          onChange={(value) => choose({ swing: value })}
        />
      )}
    </>
  );
}

function SkateChoices({ view, choices, reckoning, choose }: Settling): VNode {
  const { verdict, failure, tolls } = reckoning;
  const roller = characterOf(view, challengeOf(view).who);
  return (
    <>
      <DevolvePicker
        state={view}
        character={roller}
        value={choices.devolve ?? []}
        onChange={(devolve) => choose({ devolve })}
      />
      {verdict.unbeaten.length > 1 && (
        <OneOf
          label={t('Which is marked as a Failure?')}
          options={verdict.unbeaten.map((id) => ({
            value: id,
            name: translate(threatName(view, id)),
            detail: markWords(nextMark(failureAgainst(roller, id))),
          }))}
          value={failure?.threat}
          onChange={(id) => choose({ failure: id })}
        />
      )}
      {tolls.length > 0 && (
        <Picks
          label={t('The Failure steps up: devolve one from the pool')}
          class="dd-list"
          among={tolls.map((asset) => devolvedTile(asset, asset.id === choices.toll ? 1 : 0))}
          value={choices.toll}
          onChange={(toll) => choose({ toll })}
        />
      )}
    </>
  );
}

function lossWords(nobodyLeft: boolean, someoneMayCome: boolean): string {
  if (nobodyLeft) {
    return someoneMayCome
      ? t('Nobody else is alive, so this ends the game, unless someone new comes in first.')
      : t('Nobody else is alive, so this ends the game.');
  }
  return someoneMayCome
    ? t('The way out costs every life left, so the game is lost, unless someone new comes in first.')
    : t('The way out costs every life left, so the game is lost.');
}

/** The end of the game, if accepting the slip brings it. */
function GameEnd({ table, view, choices }: Settling & AtTable): VNode | null {
  const after = afterSettling(view, choices);
  const outlook = outlookOf(after);
  const lives = after.finale?.lives ?? 0;
  if (outlook === 'won') {
    return (
      <b class="good">
        {lives
          ? t('This wins the game, at the price of {lives, plural, one {# life} other {# lives}}.', { lives })
          : t('This wins the game.')}
      </b>
    );
  }
  if (outlook === 'doom')
    return <b class="harm">{t('Tension can rise no further: with the Clock run out, the game is lost.')}</b>;
  if (outlook !== 'all-dead') return null;
  return (
    <>
      <b class="harm">{lossWords(after.ending !== undefined, playersWithoutCharacter(view).length > 0)}</b>
      <FreshBlood table={table} />
    </>
  );
}

/** Every consequence on one piece of paper, to be accepted once. */
export function Slip({ table, ...settling }: Settling & AtTable): VNode {
  const { reckoning, telling } = settling;
  const { result, boons } = reckoning.verdict;
  return (
    <div class="paper panel stack dd-column dd-slip">
      <Scroller label={t('Consequences')} class="stack">
        <h3 class="sign">{result === 'blitz' ? t('What it earns') : t('What it costs')}</h3>
        <Sums {...settling} />
        <GameEnd table={table} {...settling} />
        {result === 'skate' && <SkateChoices {...settling} />}
        {result === 'blitz' && <BlitzChoices {...settling} />}
        {boons > 0 && <Boons {...settling} />}
        <div class="dd-telling">
          <Field
            label={t('A line to keep')}
            quietLabel
            placeholder={t('A line for the chronicle (optional)')}
            {...bind(telling, 'narration')}
          />
        </div>
      </Scroller>
    </div>
  );
}
