/** What a phone and a display both show of the moment. */
import '../styles/moment.css';
import type { VNode } from 'preact';
import { useNow } from '../../../../client/use-now';
import { translate } from '../../../../ui';
import { STAGES } from '../../about';
import { MINUTE, timeLeft } from '../../rules/clock';
import type { Clock, DrawnCard } from '../../rules/state';
import { isNight, type View } from '../../rules/view';
import { Digits } from '../digits';
import { fullRuleOf } from '../night/card-rule';
import { faceUp } from '../night/face-up';
import type { AtTable } from '../table';

export function chapterOf(view: View): string {
  const { day, clock, ended } = view;
  if (ended) return translate(STAGES.end);
  if (clock) return translate({ id: clock.deadline === undefined ? STAGES.paused : STAGES.day, values: { day } });
  return translate({ id: isNight(view) ? STAGES.night : STAGES.before, values: { day } });
}

/** By the tablet's clock, since this device's may be wrong. */
export function TimeLeft({ table, clock }: AtTable & { clock: Clock }): VNode {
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
  const { card, lots: fallen } = faceUp(view, drawn);
  const [text, rule, lots] = [translate(card.text), translate(fullRuleOf(card)) ?? '', translate(fallen) ?? ''];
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
