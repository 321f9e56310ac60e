import { msg, sentences } from '../../../../engine';
import { countOf, type Reporter } from '../../../../parts/report';
import { END_WORDS } from '../../content/causes';
import { verdictOf } from '../../content/fates';
import { fateOf, survives } from '../../rules/ending';
import type { ShelterEvent } from '../../rules/events';
import type { View } from '../../rules/view';
import { tablesOf } from './tables';

const SWITCHES = [
  ['tokens', msg('Real tokens')],
  ['realCards', msg('Real cards')],
  ['cardsAtDoor', msg('Cards at the door')],
  ['closedBooks', msg('Closed books')],
  ['bodies', msg('The dead can be eaten')],
] as const;

/** Beside those whose type says so. */
const RULINGS: ShelterEvent['type'][] = [
  'renamed',
  'joined',
  'unseated',
  'prepper-recast',
  'landing-dropped',
  'brought-back',
  'removed',
];

function isRuling(event: ShelterEvent): boolean {
  if (event.type === 'control-passed') return event.by === 'ruling';
  if (event.type === 'went-out') return event.how === 'ruling';
  if ('cause' in event) return event.cause === 'ruling';
  return event.type.endsWith('-ruled') || RULINGS.includes(event.type);
}

export const REPORTER: Reporter<ShelterEvent, View> = {
  options: ({ options }) => [
    msg('Days of {count, plural, one {# minute} other {# minutes}}', { count: options.dayMinutes }),
    ...SWITCHES.flatMap(([option, name]) => (options[option] ? [name] : [])),
    ...(options.ownCards.length
      ? [msg('{count, plural, one {# card} other {# cards}} of their own', { count: options.ownCards.length })]
      : []),
  ],
  ending: (view) =>
    sentences(
      view.ended && END_WORDS[view.ended],
      verdictOf(view),
      msg('{living, plural, =0 {Nobody lived.} other {# of {total} lived.}}', {
        living: countOf(view.characters, (person) => survives(fateOf(person, view))),
        total: view.characters.length,
      }),
    ),
  tables: tablesOf,
  isRuling,
};
