import { joined, msg } from '../../../../engine';
import type { Reporter } from '../../../../parts/report';
import { ENDING_NAMES, OPTION_NAMES } from '../../content/terms';
import { winOf } from '../../rules/endings';
import type { Event } from '../../rules/events';
import type { View } from '../../rules/view';
import { skippedEvents } from '../chronicle/skipped';
import { DEBRIEF } from './debrief';
import { tablesOf } from './tables';

/** Beside those whose type says so. */
const RULINGS: Event['type'][] = [
  'renamed',
  'revived',
  'option-switched',
  'player-joined',
  'player-left',
  'player-returned',
];

export const REPORTER: Reporter<Event, View> = {
  options: ({ mode, options }) => [
    mode === 'hardcore' ? msg('Hardcore') : msg('Normal'),
    ...options.map((option) => OPTION_NAMES[option].name),
  ],
  ending(view) {
    const name = ENDING_NAMES[view.ending ?? 'stopped'];
    const win = winOf(view);
    return win ? joined([name, win.name]) : name;
  },
  tables: tablesOf,
  isRuling: (event) =>
    event.type === 'died'
      ? event.cause === 'ruling' || event.byRuling === true
      : event.type.includes('-ruled') || RULINGS.includes(event.type),
  skipped: ({ beats }) => skippedEvents(beats),
  debrief: DEBRIEF,
};
