import { DoorOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { t, translate, widthOf } from '../../../../ui';
import { coreDangers, situationalDangers } from '../../rules/dangers';
import { optionName } from '../../rules/lookup';
import type { Danger } from '../../rules/state';
import { openOptions } from '../../rules/survival';
import type { View } from '../../rules/view';
import { DangerTag } from '../parts/danger';
import { standingWords } from '../parts/standing';

/** What a name's padding and the ragged end of its row cost, in letters. */
const MARGIN = 6;

/** The Dangers, and the ways out that are still open. Nobody can scroll a TV, so more words are set smaller. */
export function Dangers({ view }: { view: View }): VNode {
  const [core, situational] = [coreDangers(view), situationalDangers(view)];
  const ways = openOptions(view).map((option) => ({
    id: option.id,
    name: translate(optionName(option)),
    standing: standingWords(view, option),
  }));
  const texts = [
    ...[...core, ...situational].map(({ name }) => translate(name)),
    ...ways.flatMap(({ name, standing }) => [name, standing]),
  ];
  const letters = texts.reduce((sum, text) => sum + widthOf(text) + MARGIN, 1);
  const item = (danger: Danger): VNode => <DangerTag key={danger.id} view={view} danger={danger} />;
  return (
    <div class="panel dd-room-dangers" style={{ '--side': Math.sqrt(letters).toFixed(1) }}>
      <h3 class="eyebrow">{t('Core Dangers')}</h3>
      <ul class="row dd-room-core">{core.map(item)}</ul>
      {situational.length > 0 && (
        <>
          <h3 class="eyebrow">{t('Situational Dangers')}</h3>
          <ul class="row">{situational.map(item)}</ul>
        </>
      )}
      {ways.map(({ id, name, standing }) => (
        <p key={id}>
          <b class="good">
            <DoorOpen /> <bdi>{name}</bdi>
          </b>{' '}
          <small>{standing}</small>
        </p>
      ))}
    </div>
  );
}
