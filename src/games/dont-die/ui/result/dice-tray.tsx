import { Check, HeartHandshake, PackageX, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { Die, Pressable, Scroller, showError, t, translate } from '../../../../ui';
import { BASE_DIFFICULTY } from '../../rules/dangers';
import type { RolledDie } from '../../rules/fields';
import { challengeOf, threatName } from '../../rules/lookup';
import { verdictOf } from '../../rules/verdict';
import { Difficulty } from '../parts/danger';
import { heroLine } from '../parts/roll-words';
import { landingDice, tumbles } from '../preferences';
import type { Settling } from './choices';

/** Each Danger under the die that beats it. After a Skate, a tap on one swaps the dice. */
export function DiceTray({
  view,
  reckoning: { verdict },
  choose,
}: Pick<Settling, 'view' | 'reckoning' | 'choose'>): VNode {
  const challenge = challengeOf(view);
  const { threats, dice, hero, baseDifficulty } = challenge;
  const { beaters, unbeaten, result } = verdict;
  const swappable = result === 'skate';
  const idle = dice.filter((_, place) => !beaters.includes(place)).sort((a, b) => b.face - a.face);

  const drawn = (die: RolledDie, scores: boolean): VNode => (
    <Die
      key={dice.indexOf(die)}
      sides={die.sides}
      face={die.face}
      tone={scores ? 'score' : 'miss'}
      tumble={tumbles(die.asset)}
    />
  );
  const swap = (id: string): void => {
    const beaten = threats.map((threat) => threat.id).filter((other) => !unbeaten.includes(other) && other !== id);
    const wishes = unbeaten.includes(id) ? [id, ...beaten] : [...beaten, ...unbeaten, id];
    if (verdictOf(view, challenge, wishes).unbeaten.join() !== unbeaten.join()) choose({ wishes });
    else showError(msg('No swap here would beat as many Dangers.'));
  };

  const cells = threats.map(({ id, difficulty }, place) => {
    const beater = beaters[place];
    const beaten = beater !== undefined;
    const die = beater === 'hero' ? undefined : beaten ? dice[beater] : idle[unbeaten.indexOf(id)];
    const Score = hero?.face ? HeartHandshake : PackageX;
    const cell = (
      <>
        {die ? drawn(die, beaten) : <span class="dd-no-die">{beaten && <Score />}</span>}
        <b dir="auto">{translate(threatName(view, id))}</b>{' '}
        <span class={beaten ? 'good' : 'harm'}>
          {(view.ruleSet.fears || difficulty > BASE_DIFFICULTY) && <Difficulty face={difficulty} />}{' '}
          {beaten ? <Check /> : <X />}{' '}
          {beaten ? t(/* Said of a Danger. */ 'Beaten') : t(/* Said of a Danger. */ 'Not beaten')}
        </span>
      </>
    );
    return (
      <li key={id} data-beaten={beaten}>
        {swappable ? <Pressable onPress={() => swap(id)}>{cell}</Pressable> : <div>{cell}</div>}
      </li>
    );
  });
  const spare = idle.slice(unbeaten.length);

  return (
    <Scroller label={t('The dice')} class="stack dd-tray">
      <ul class="row dd-centred" data-size={threats.length > 8 ? 'small' : threats.length > 4 ? 'medium' : 'large'}>
        {cells}
      </ul>
      <div class="row dd-centred dd-spare">
        {spare.length > 0 && (
          <p class="row dd-centred">
            <span class="eyebrow">{t(/* Dice that no Danger needed. */ 'dice::Spare')}</span>
            {spare.map((die) => drawn(die, result === 'blitz' && die.face >= baseDifficulty))}
          </p>
        )}
        {hero && (
          <p class="row dd-centred">
            <Die
              sides={hero.sides}
              face={hero.face}
              waiting
              tone={hero.face ? 'score' : 'plain'}
              tumble={landingDice() === 'hero'}
            />
            <span>{translate(heroLine(view, hero))}</span>
          </p>
        )}
        {swappable && <p class="muted">{t('Tap a Danger to swap which are beaten.')}</p>}
      </div>
    </Scroller>
  );
}
