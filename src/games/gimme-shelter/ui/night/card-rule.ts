import { type Message, msg, type Phrase, sentences } from '../../../../engine';
import type { EventCard } from '../../content/event-cards';
import { changeInWords, eachResource, inWords, isNothing } from '../../rules/supplies';

const PICKED = {
  one: {
    harm: msg('One character is harmed'),
    doubleRations: msg('One character needs 2 food at the next rationing'),
  },
  pair: {
    harm: msg('Two characters are harmed'),
    doubleRations: msg('Two characters need 2 food at the next rationing'),
  },
  half: {
    harm: msg('Half of you are harmed'),
    doubleRations: msg('Half of you need 2 food at the next rationing'),
  },
};

function changeRule({ change, ifShot }: EventCard): Message {
  if (!ifShot) return changeInWords(change);
  const otherChange = changeInWords(ifShot);
  return isNothing(change)
    ? msg(/* The change is like "+2 food". */ 'If someone spends 1 ammo: {change}', { change: otherChange })
    : msg(/* Each value is like "−2 food". */ '{change}, or {otherChange} if someone spends 1 ammo', {
        change: changeInWords(change),
        otherChange,
      });
}

function storeRule(card: EventCard): Phrase | false {
  const { change, marked, ifShot } = card;
  const either = changeRule(card);
  // Only food that the card brings can be marked.
  if (!marked || change.food <= 0) return Boolean(ifShot || !isNothing(change)) && either;
  return marked < change.food
    ? msg(
        /* The change is like "+5 food". */ '{change}, {count} of it marked: each ration feeds its eater, and harms them',
        { change: either, count: marked },
      )
    : msg(/* The change is like "+5 food". */ '{change}, marked: each ration feeds its eater, and harms them', {
        change: either,
      });
}

/** A prompt that someone typed may bring its own full stop. */
const isEnded = (rule: Phrase): boolean =>
  typeof rule === 'string' && /[\p{Sentence_Terminal}…][\p{Pf}")]*$/u.test(rule);

/** Worded from the card's own effects, so that it is true of any deck. It adds no final full stop. */
export function ruleOf(card: EventCard): Phrase {
  const { prompt, fallsOn, harm, doubleRations } = card;
  const picked = fallsOn && PICKED[fallsOn];
  const [first = msg('Play it out'), ...rest] = [
    prompt,
    storeRule(card),
    harm && picked?.harm,
    doubleRations && picked?.doubleRations,
    fallsOn === 'pair' && msg('Either may decline the part'),
  ].filter((rule): rule is Phrase => Boolean(rule));
  return rest.reduce(
    (rule, next) =>
      isEnded(rule)
        ? sentences(rule, next)
        : msg(/* Puts a full stop between two sentences of a card. */ '{rule}. {next}', { rule, next }),
    first,
  );
}

export function fullRuleOf(card: EventCard): Phrase {
  const rule = ruleOf(card);
  return isEnded(rule) ? rule : msg(/* Ends the last sentence of a card with a full stop. */ '{rule}.', { rule });
}

/** The words on the button that carries a card out. */
export function playWords({ change, harm, doubleRations }: EventCard): Message {
  if (harm) return msg('Take the harm');
  if (doubleRations) return msg(/* Something that makes people need more food. */ 'Let it spread');
  if (isNothing(change)) return msg('Let it happen');
  const amounts = Object.values(change);
  const gains = amounts.some((amount) => amount > 0);
  if (amounts.every((amount) => amount !== 0 && amount === change.food)) {
    const count = Math.abs(change.food);
    return gains
      ? msg(/* Of food, medicine and ammo. */ 'Add {count} of each', { count })
      : msg(/* Of food, medicine and ammo. */ 'Lose {count} of each', { count });
  }
  if (amounts.filter(Boolean).length > 1) return msg('Change the store');
  const supplies = inWords(eachResource((resource) => Math.abs(change[resource])));
  return gains
    ? msg(/* The supplies are like "2 food". */ 'Add {supplies}', { supplies })
    : msg(/* The supplies are like "2 food". */ 'Lose {supplies}', { supplies });
}
