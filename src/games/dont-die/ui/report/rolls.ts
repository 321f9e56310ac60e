import type { Phrase } from '../../../../engine';
import type { ReportedGame } from '../../../../parts/report';
import { needOf } from '../../rules/challenge';
import type { Event } from '../../rules/events';
import { nameOf } from '../../rules/lookup';
import type { Odds } from '../../rules/odds';
import { oddsOf } from '../../rules/pool';
import type { Result } from '../../rules/state';
import { resultOf } from '../../rules/verdict';
import type { View } from '../../rules/view';
import { skippedEvents } from '../chronicle/skipped';

export type Game = ReportedGame<Event, View>;

/** No real pool is larger, and the odds of a forged one would take long to work out. */
const MOST_DICE = 20;

/** One Challenge that was rolled and not skipped. */
export interface Roll {
  game: number;
  tension: number;
  who: Phrase;
  need: Phrase;
  forGoal: boolean;
  dangers: number;
  dice: number;
  odds: Odds;
  /** Before any Charge or Hero die, as the odds are. */
  first: Result;
  charges: number;
  heroDie: boolean;
  /** None while its dice are on the table, or if the game ended on them. */
  result?: Result;
}

export function rollsOf({ number, beats }: Game): Roll[] {
  const skipped = skippedEvents(beats);
  const rolls: Roll[] = [];
  for (const { events, view } of beats) {
    for (const event of events.filter((one) => !skipped.has(one))) {
      const last = rolls.at(-1);
      if (event.type === 'dice-rolled') {
        const { stakes, dice, exploding } = event;
        const pool = dice.filter(({ extra }) => !extra);
        rolls.push({
          game: number,
          tension: view.tension,
          who: nameOf(view, stakes.who),
          need: needOf(view, stakes),
          forGoal: stakes.goal !== undefined || (stakes.obstacle?.startsWith('c') ?? false),
          dangers: stakes.threats.length,
          dice: pool.length,
          odds: oddsOf(stakes, pool.slice(0, MOST_DICE), exploding),
          first: resultOf({ ...event, ...stakes, burnt: [], givenUp: [], heroAsked: false }),
          charges: 0,
          heroDie: false,
        });
      } else if (last && event.type === 'charge-burnt') last.charges++;
      else if (last && event.type === 'hero-offered') last.heroDie = true;
      else if (last && event.type === 'challenge-settled') last.result = event.result;
    }
  }
  return rolls;
}
