import { Lock, Plus, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { Group, Picks } from '../../../../parts/picks';
import { Button, Choice, Scroller, t, toggled, translate, useDialog, WholeWords } from '../../../../ui';
import { BASE_DIFFICULTY, coreDangers, situationalDangers } from '../../rules/dangers';
import { characterOf, dangerOf, living } from '../../rules/lookup';
import type { Danger } from '../../rules/state';
import {
  checkDanger,
  checkRoller,
  type DangerGuide,
  dangerGuide,
  dangerLimits,
  stakesOf,
  unfinishedGoals,
} from '../../rules/terms';
import { Difficulty } from '../parts/danger';
import { characterTile } from '../parts/people';
import type { Planning } from './plan';
import { InterferenceDialog, NewDangerDialog } from './terms-dialogs';

function guideWords({ fewest, most, hard }: DangerGuide): string {
  if (fewest === most) return t('{most, plural, one {# Danger suits} other {# Dangers suit}} this moment.', { most });
  return most < hard
    ? t('{fewest} to {most} Dangers suit this moment.', { fewest, most })
    : t('{fewest} to {most} Dangers suit this moment. {hard} or more is hard.', { fewest, most, hard });
}

export function DangersColumn(planning: Planning): VNode {
  const { table, plan, change } = planning;
  const view = table.view.value;
  const [dialog, open, close] = useDialog<'fresh' | 'rivals'>();
  const { kind, dangers, fresh, rivals } = plan;
  const { leastCore, most, leastFresh } = dangerLimits(view, kind);
  const stakes = stakesOf(view, plan);
  const codeRed = kind === 'code-red';
  const exactly = leastFresh
    ? msg('2 · Dangers: {core} Core and {fresh} new', { core: leastCore, fresh: leastFresh })
    : msg('2 · Dangers: {core} Core', { core: leastCore });
  const wanted =
    codeRed || leastFresh ? exactly : msg('2 · Dangers: {core}+ Core, {most} at most', { core: leastCore, most });

  const room = most - dangers.length - fresh.length;
  const coresOwed = Math.max(0, leastCore - dangers.filter((id) => dangerOf(view, id).core).length);
  const full =
    room > 0
      ? undefined
      : msg('This Challenge takes at most {most, plural, one {# Danger} other {# Dangers}}. Take one out first.', {
          most,
        });
  const noCore =
    full ?? (room > leastFresh - fresh.length ? undefined : msg('An intro keeps a place for a new Danger.'));
  const noSituational = full ?? (room > coresOwed ? undefined : msg('The places that are left are for Core Dangers.'));

  const tile = (danger: Danger): VNode => {
    const chosen = dangers.includes(danger.id);
    const difficulty = stakes.baseDifficulty + danger.tallies;
    return (
      <Choice
        key={danger.id}
        chosen={chosen}
        lead={danger.locked && <Lock />}
        trail={(view.ruleSet.fears || difficulty > BASE_DIFFICULTY) && <Difficulty face={difficulty} />}
        blocked={chosen ? undefined : (checkDanger(danger, kind)?.reason ?? (danger.core ? noCore : noSituational))}
        onPress={() => change({ dangers: toggled(dangers, danger.id) })}
      >
        <WholeWords text={translate(danger.name)} />
      </Choice>
    );
  };
  const rollers = living(view).map((one) => ({
    ...characterTile(view, one),
    blocked: checkRoller(view, kind, one.id)?.reason,
  }));
  const pickRoller = (who: string): void => {
    if (who !== plan.who) change({ who, own: [], exploding: false, fear: false });
  };
  const known = situationalDangers(view).filter((danger) => !checkDanger({ ...danger, locked: false }, kind));
  const goals = unfinishedGoals(view, kind);

  return (
    <div class="panel stack dd-column" data-dense={view.dangers.length > 10}>
      <Scroller label={t('Who, and against what')} class="stack">
        <Picks label={t('1 · Who is in danger?')} among={rollers} value={plan.who} onChange={pickRoller} />
        <Group label={translate(wanted)}>{coreDangers(view).map(tile)}</Group>
        {!codeRed && !leastFresh && <small class="muted">{guideWords(dangerGuide(view, kind))}</small>}
        {known.length + fresh.length + rivals.length > 0 && (
          <Group label={t('Situational Dangers')}>
            {fresh.map((name) => (
              <Choice
                key={name}
                chosen
                detail={t(/* Said of a Danger. */ 'New')}
                onPress={() => change({ fresh: toggled(fresh, name) })}
              >
                {translate(name)}
              </Choice>
            ))}
            {rivals.map((id) => (
              <Choice
                key={id}
                chosen
                detail={t(/* Under the name of a character who acts against the roller. */ 'Interferes')}
                onPress={() => change({ rivals: toggled(rivals, id) })}
              >
                {characterOf(view, id).name}
              </Choice>
            ))}
            {known.map(tile)}
          </Group>
        )}
        {goals.length > 0 && (
          <p>
            <b class="eyebrow">{t(/* A list of Goals follows. */ 'Unfinished business adds')}</b>{' '}
            {goals.map((goal) => translate(goal.name)).join(' · ')}
          </p>
        )}
      </Scroller>
      {!codeRed && (
        <div class="dd-column-foot">
          <Button
            icon={Plus}
            kind={fresh.length < leastFresh ? 'outline' : 'plain'}
            blocked={noSituational}
            onPress={() => open('fresh')}
          >
            {t('New Danger')}
          </Button>
          <Button
            icon={Swords}
            blocked={living(view).length > 1 ? undefined : msg('Nobody else is alive.')}
            onPress={() => open('rivals')}
          >
            {t(/* A verb: a character acts against the roller. */ 'Interfere')}
          </Button>
        </div>
      )}
      {dialog === 'fresh' && <NewDangerDialog {...planning} onClose={close} />}
      {dialog === 'rivals' && <InterferenceDialog {...planning} onClose={close} />}
    </div>
  );
}
