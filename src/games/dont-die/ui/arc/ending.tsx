import { ClipboardList, Hourglass, Pause, Skull, Sunrise } from 'lucide-preact';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { msg } from '../../../../engine';
import { OpenDebrief } from '../../../../parts/report';
import { Button, Fitted, Screen, Switch, t, translate } from '../../../../ui';
import { ENDING_NAMES } from '../../content/terms';
import { endingWords, finalFate, winOf } from '../../rules/endings';
import { firstGoalOf } from '../../rules/lookup';
import type { AtTable } from '../at-table';
import { byline } from '../parts/names';
import { columnsFor, FEW_CARDS } from '../table/cast-layout';

const ICONS = { won: Sunrise, doom: Hourglass, 'all-dead': Skull, stopped: Pause };
const TONES = { won: 'good', doom: 'harm', 'all-dead': 'harm', stopped: '' };
const LAST_WORDS = {
  won: msg('Go round the table: one last picture of each character.'),
  doom: msg('Everyone has a hand in telling how the last of them go.'),
  'all-dead': msg('Tell what the rescuers find, weeks later.'),
  stopped: msg('Say where each of them was last seen.'),
};

export function EndingScreen({ table }: AtTable): VNode {
  const view = table.view.value;
  const { ending = 'stopped', characters } = view;
  const crowded = characters.length > FEW_CARDS;
  const win = winOf(view);
  const Icon = ICONS[ending];
  const openDebrief = useContext(OpenDebrief);
  return (
    <Screen
      class={crowded ? 'dd-crowded' : ''}
      prompt={<b>{translate(LAST_WORDS[ending])}</b>}
      actions={
        openDebrief && (
          <Button big icon={ClipboardList} onPress={openDebrief}>
            {t('Debrief')}
          </Button>
        )
      }
    >
      <div class="dd-ending-head">
        <Icon class={TONES[ending]} />
        <div>
          <p class="eyebrow" dir="auto">
            {translate(view.scenario.goal)}
          </p>
          <h2 class={`sign ${TONES[ending]}`}>{translate(ENDING_NAMES[ending])}</h2>
          {win && (
            <p class="dd-win" role="status">
              <b class={`sign ${win.full ? 'good' : 'accent'}`}>{translate(win.name)}</b> {translate(win.words)}
            </p>
          )}
          <p>
            {translate(endingWords(view, ending))}{' '}
            <span class="muted">{t('Tension reached {tension}.', { tension: view.tension })}</span>
          </p>
        </div>
      </div>
      <ul
        class="dd-fates scrolls"
        aria-label={t('Fates')}
        data-crowded={crowded}
        style={{ '--columns': columnsFor(characters.length), '--upright-columns': characters.length > 3 ? 2 : 1 }}
      >
        {characters.map((character) => {
          const { survived, words } = finalFate(view, character);
          const goal = firstGoalOf(character);
          return (
            <li key={character.id} class={`panel stack ${survived ? 'paper' : ''}`}>
              <h3 class="sign" dir="auto">
                <Fitted text={character.name} />
              </h3>
              <small class="muted">{byline(view, character)}</small>
              <p class={survived ? 'good' : 'harm'}>
                {!survived && <Skull />} <span>{translate(words)}</span>
              </p>
              <Switch
                on={goal.achieved}
                detail={goal.achieved ? t(/* Said of a Goal. */ 'Achieved') : t(/* Said of a Goal. */ 'Not achieved')}
                onChange={(achieved) => table.send({ type: 'mark-goal', asset: goal.id, achieved })}
              >
                {translate(goal.name)}
              </Switch>
            </li>
          );
        })}
      </ul>
    </Screen>
  );
}
