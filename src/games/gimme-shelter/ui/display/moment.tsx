/** What a phone and a display both show of the moment. */
import '../styles/moment.css';
import type { VNode } from 'preact';
import { useNow } from '../../../../client/use-now';
import { translate } from '../../../../ui';
import { STAGES } from '../../about';
import { withFace } from '../../content/event-cards';
import { MINUTE, timeLeft } from '../../rules/clock';
import { cardOf } from '../../rules/event-deck';
import { lotsInWords } from '../../rules/lots';
import { find } from '../../rules/people';
import type { Clock, DrawnCard } from '../../rules/state';
import { isNight, type View } from '../../rules/view';
import { Digits } from '../digits';
import { fullRuleOf } from '../night/card-rule';
import type { AtTable } from '../table';

export function chapterOf(view: View): string {
  const { day, clock, ended } = view;
  if (ended) return translate(STAGES.end);
  if (clock) return translate({ id: clock.deadline === undefined ? STAGES.paused : STAGES.day, values: { day } });
  return translate({ id: isNight(view) ? STAGES.night : STAGES.before, values: { day } });
}

/** By the tablet's clock, since this device's may be wrong. */
export function Countdown({ table, clock }: AtTable & { clock: Clock }): VNode {
  const left = timeLeft(clock, useNow(table, clock.deadline));
  const tone = clock.deadline === undefined ? '' : left <= MINUTE ? 'harm' : 'accent';
  return (
    <p role="timer" class={`figure gs-left ${tone}`} translate={false} dir="ltr">
      <Digits left={left} />
    </p>
  );
}

/** `brief` leaves out the story, and keeps what the card does. */
export function CardFace({ view, drawn, brief }: { view: View; drawn: DrawnCard; brief?: boolean }): VNode {
  const card = withFace(cardOf(view, drawn.id));
  const seated = drawn.lots.filter((id) => find(view, id));
  const lots = translate(lotsInWords(view, card, seated)) ?? '';
  const [text, rule] = [translate(card.text), translate(fullRuleOf(card)) ?? ''];
  return (
    <article class="gs-card-face paper" data-long={text.length + rule.length + lots.length > 240}>
      <h3 class="sign" dir="auto">
        {translate(card.title)}
      </h3>
      {!brief && <p dir="auto">{text}</p>}
      <p>
        {!(brief && lots) && rule} <b>{lots}</b>
      </p>
    </article>
  );
}
