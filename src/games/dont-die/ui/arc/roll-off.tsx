import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { byId, msg, sentences } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { Button, Die, t, translate } from '../../../../ui';
import { contenderName, contenders } from '../../rules/roll-off';
import type { View } from '../../rules/view';
import type { AtTable } from '../at-table';
import { characterTile, playerTiles } from '../parts/people';
import { PointScreen } from './point-screen';

export function RollOff({ table }: AtTable): VNode {
  const view = table.view.value;
  const tied = contenders(view);
  const everyone = [...view.characters.map((who) => characterTile(view, who)), ...playerTiles(view, view.players)];
  const codeRed = view.owed === 'code-red';
  const rule = codeRed
    ? msg('Whoever has the most Failure marks faces the Code Red.')
    : msg('Whoever has the most Failure marks tells of the way out.');
  const tie = msg(
    /* So many people have the same number of Failure marks. */ '{count, plural, other {# are tied}}, on {marks}.',
    { count: tied.length, marks: tied[0]?.marks ?? 0 },
  );
  return (
    <PointScreen
      view={view}
      title={t('A roll-off')}
      why={translate(sentences(rule, tie))}
      prompt={codeRed ? t('The highest roll faces the Code Red.') : t('The highest roll tells of the way out.')}
      actions={
        <Button kind="main" icon={Dices} onPress={() => table.send({ type: 'roll-off' })}>
          {t(/* A verb: settle a tie with dice. */ 'Roll off')}
        </Button>
      }
    >
      <Picks
        label={t('With real dice, tap whoever rolled highest')}
        class="tiles dd-big-tiles"
        among={everyone.filter(({ id }) => byId(tied, id))}
        onChange={(picked) => table.send({ type: 'roll-off', picked })}
      />
    </PointScreen>
  );
}

/** The dice of the roll-off that decided this step, if the app rolled one. */
export function RollOffDice({ view }: { view: View }): VNode | null {
  const { picked, rolls = [] } = view.point ?? {};
  if (rolls.length === 0) return null;
  return (
    <ul class="row" aria-label={t('The roll-off')}>
      {rolls.map(({ id, face }) => (
        <li key={id} class="dd-asset">
          <Die sides={10} face={face} tone={id === picked ? 'score' : 'miss'} />{' '}
          <b dir="auto">{contenderName(view, id)}</b>
        </li>
      ))}
    </ul>
  );
}
