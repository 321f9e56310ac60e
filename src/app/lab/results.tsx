import { Film } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Message, msg } from '../../engine/message';
import { examplesOf, type Figure, ONLY_BOTS, type Row, rounded, rowsOf, verdictOf } from '../../lab/findings';
import { Group } from '../../parts/picks';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { Screen } from '../../ui/screen';
import { guardTaps } from '../../ui/tap-guard';
import { t, translate } from '../../ui/translate';
import { coverOf } from '../covers';
import { labKitOf } from './lab-kits';
import type { LabRun } from './lab-run';
import { SIDE_NAMES, settingInWords } from './setting-words';
import { SpreadChart } from './spread-chart';

const EXAMPLE_NAMES: Record<string, Message> = {
  shortest: msg(/* One of the bots’ games. */ 'The shortest'),
  typical: msg(/* One of the bots’ games. */ 'A typical one'),
  longest: msg(/* One of the bots’ games. */ 'The longest'),
};

function FigureCell({ figure, percent }: { figure?: Figure; percent?: boolean }): VNode {
  if (!figure) return <td>–</td>;
  const [mean, low, high] = [rounded(figure.mean), rounded(figure.low), rounded(figure.high)];
  return (
    <td>
      <b>{percent ? t('{mean, number}%', { mean }) : t('{count, number}', { count: mean })}</b>{' '}
      <small class="muted">{t(/* A range of numbers. */ '({low, number} to {high, number})', { low, high })}</small>
      {percent && <span class="lab-bar" style={{ width: `${mean}%` }} />}
    </td>
  );
}

function FigureTable({ rows, sides }: { rows: Row[]; sides: number }): VNode {
  return (
    <table class="lab-figures">
      <caption class="muted">{t('Averages, each with its 95% interval')}</caption>
      {sides > 1 && (
        <thead>
          <tr>
            <td />
            {SIDE_NAMES.map((name, side) => (
              <th key={side} scope="col">
                {translate(name)}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ id, name, percent, sides }) => (
          <tr key={id}>
            <th scope="row">{translate(name)}</th>
            {sides.map((figure, side) => (
              <FigureCell key={side} figure={figure} percent={percent} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ResultsProps {
  run: LabRun;
  onReplay(side: number, game: number): void;
  onBack(): void;
}

export function Results({ run: { plan, progress, cancel }, onReplay, onBack }: ResultsProps): VNode {
  const kit = labKitOf(plan.game);
  const { tally, running, failure } = progress.value;
  const rows = rowsOf(kit, tally);
  const compares = plan.settings.length > 1;
  function stop(): void {
    guardTaps();
    cancel();
  }
  const counts = { done: tally.games, games: plan.games };
  return (
    <Screen
      prompt={translate(ONLY_BOTS)}
      actions={
        <Button kind={running ? 'plain' : 'main'} big onPress={running ? stop : onBack}>
          {running ? t('Cancel') : t('Change the settings')}
        </Button>
      }
    >
      <header class="lab-heading">
        <h2 class="sign">{coverOf(plan.game)?.title}</h2>
        <progress aria-label={t('Games played')} max={plan.games} value={tally.games} />
        <p role="status" aria-busy={running}>
          {t('{done, number} of {games, number} games', counts)}
        </p>
      </header>
      <div>
        {plan.settings.map((setting, side) => (
          <p key={side}>
            {compares && <b class="lab-side">{translate(SIDE_NAMES[side])}</b>}{' '}
            {translate(settingInWords(kit, setting))}
          </p>
        ))}
      </div>
      <Problem>
        {failure && msg(/* {cause} is technical, and in English. */ 'The run broke off: {cause}', { cause: failure })}
      </Problem>
      {compares && !running && tally.games > 0 && <p class="paper lab-verdict">{translate(verdictOf(kit, rows))}</p>}
      <div class="scrolls">
        <div class="lab-results">
          <div class="stack">
            <FigureTable rows={rows} sides={plan.settings.length} />
            {!running &&
              tally.games > 0 &&
              tally.sides.map((played, side) => (
                <Group
                  key={side}
                  class="row"
                  label={compares ? t('Replay a game of {side}', { side: SIDE_NAMES[side] ?? '' }) : t('Replay a game')}
                >
                  {Object.entries(examplesOf(played)).map(([id, game = 0]) => (
                    <Button key={id} icon={Film} onPress={() => onReplay(side, game)}>
                      {translate(EXAMPLE_NAMES[id])}
                    </Button>
                  ))}
                </Group>
              ))}
          </div>
          <div class="lab-charts">{rows.map((row) => row.charted && <SpreadChart key={row.id} row={row} />)}</div>
        </div>
      </div>
    </Screen>
  );
}
