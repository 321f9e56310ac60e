import type { VNode } from 'preact';
import { byId, listed, type Message, msg, sentences } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { Button, Dialog, rich, t, translate, useDialog } from '../../../../ui';
import { THEMES } from '../../content/terms';
import { needOf } from '../../rules/challenge';
import { challengeOf, characterOf, othersThan, threatName } from '../../rules/lookup';
import type { Verdict } from '../../rules/verdict';
import type { View } from '../../rules/view';
import { playerTiles } from '../parts/people';
import type { Settling } from './choices';

/** What the narrator must work in. Boons are left out: they are the roller's, and come afterwards. */
function briefOf(view: View, { result, unbeaten, needMet }: Verdict): Message {
  const challenge = challengeOf(view);
  const { name } = characterOf(view, challenge.who);
  const faced = unbeaten.length ? unbeaten : challenge.threats.map(({ id }) => id);
  const values = { name, dangers: listed(faced.map((id) => threatName(view, id))), need: needOf(view, challenge) };
  const outcome = {
    blitz: msg('Tell how {name} only just gets past {dangers}.', values),
    skate: msg('Tell how {name} gets through, and is hurt by {dangers}.', values),
    death: msg('Tell how {name} falls to {dangers}.', values),
    sacrifice: msg('Tell how {name} gets it done, and falls to {dangers}.', values),
  }[result];
  const [met, lost] = challenge.obstacle
    ? [msg('Show how “{need}” is overcome.', values), msg('Show why “{need}” can never be overcome now.', values)]
    : [msg('Show how “{need}” is achieved.', values), msg('Show why “{need}” can never be achieved now.', values)];
  return sentences(outcome, Boolean(challenge.obstacle ?? challenge.goal) && (needMet ? met : lost));
}

export function Narration({ view, reckoning, telling }: Settling): VNode {
  const [dialog, open, close] = useDialog<'narrator'>();
  const narrators = othersThan(view, characterOf(view, challengeOf(view).who));
  const name = byId(narrators, reckoning.narrator)?.name ?? '';
  const theme = THEMES[view.rolls % THEMES.length] ?? '';
  const pick = (narrator: string): void => {
    telling.set({ narrator });
    close();
  };
  return (
    <section class="panel dd-narration" aria-label={t('Narration')}>
      <div>
        <h3 class="sign accent">{t('{name} tells it', { name })}</h3>
        <p>{rich('Theme: <b>{theme}</b>', { theme })}</p>
      </div>
      {narrators.length > 1 && <Button onPress={() => open('narrator')}>{t('Another narrator')}</Button>}
      <p class="dd-narration-brief">{translate(briefOf(view, reckoning.verdict))}</p>
      {dialog && (
        <Dialog title={t('Who tells it?')} onClose={close}>
          <Picks
            label={t('The roller picks any other player')}
            among={playerTiles(view, narrators)}
            value={reckoning.narrator}
            onChange={pick}
          />
        </Dialog>
      )}
    </section>
  );
}
