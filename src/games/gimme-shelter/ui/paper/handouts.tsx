import type { VNode } from 'preact';
import { counted, isolate, listedInEnglish } from '../../../../engine';
import { Box, Write } from '../../../../parts/print/boxes';
import { fitted, TitledPage } from '../../../../parts/print/page';
import { translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { withFace } from '../../content/event-cards';
import { ONE_PAGE } from '../../content/one-page';
import { asMinutes, timeLeft } from '../../rules/clock';
import { cardOf, drawable } from '../../rules/event-deck';
import { RESOURCES } from '../../rules/fields';
import { namesOf } from '../../rules/people';
import { households, type View } from '../../rules/view';
import { tagsOf } from '../bunker/tags';

export function Summary(): VNode {
  return (
    <TitledPage game={ABOUT} title="The game on one page">
      <div class="print-grid gs-one-page">
        {ONE_PAGE.map(([title, ...points]) => (
          <Box key={title} title={title}>
            <ul>
              {points.map((point) => (
                <li key={point}>{point}</li>
              ))}
            </ul>
          </Box>
        ))}
      </div>
      <small>† marks a ruling of ours.</small>
    </TitledPage>
  );
}

const NEXT: Partial<Record<View['phase'], string>> = {
  deal: 'The supplies are still to be dealt.',
  briefing: 'Start the first day.',
  rations: 'Hand out the rations.',
  harm: 'Draw an event card.',
  event: 'Carry out the event card.',
  dawn: 'Start the next day.',
};

function owed(view: View): string[] {
  const { clock, phase, dying, card, pill, supper } = view;
  const next = clock ? `${asMinutes(timeLeft(clock, Date.now()))} of the day is left.` : NEXT[phase];
  return [
    next ?? 'The game has ended.',
    phase === 'event' && card
      ? `It is “${isolate(withFace(cardOf(view, card.id)).title)}”. ${namesOf(view, card.lots)}`
      : '',
    dying.length
      ? `Say whether ${namesOf(
          view,
          dying.map(({ who }) => who),
        )} will die.`
      : '',
    supper ? 'Tonight’s rations are done.' : '',
    pill ? 'The poison pill has been drawn.' : 'The poison pill is unused.',
  ];
}

const NAME_ROOM = { width: 205, height: 18, largest: 9 };

/** Drawn from the room's view, so it leaves blanks where the secrets would be. */
export function AsItStands({ view }: { view: View }): VNode {
  const { day, daysPassed, options, store, marked, control } = view;
  return (
    <TitledPage
      game={ABOUT}
      title={`Day ${day}`}
      note={`${counted(daysPassed, 'siren')} heard · ${options.dayMinutes}-minute days`}
      flows
      class="gs-stands"
    >
      <div class="print-row">
        {RESOURCES.map((resource) => (
          <Write key={resource} label={resource}>
            {store[resource]}
            {resource === 'food' && marked ? ` (${marked} marked)` : ''}
          </Write>
        ))}
      </div>
      <p>
        <b>{control.who ? namesOf(view, [control.who]) : 'The vote'} controls the store.</b> {owed(view).join(' ')}
      </p>
      <table class="gs-sheet-people">
        <thead>
          <tr>
            <th>Who</th>
            <th>Now</th>
            <th>From here on</th>
          </tr>
        </thead>
        {households(view).map(({ id, members }) => (
          <tbody key={id}>
            {members.map((person) => (
              <tr key={person.id}>
                <th style={fitted(person.name, NAME_ROOM)}>
                  <bdi>{person.name}</bdi>
                </th>
                <td>
                  {tagsOf(view, person)
                    .map(({ word }) => translate(word))
                    .join(', ') || 'Well'}
                  {person.left && ` after ${counted(person.left.daysPassed, 'siren')}`}
                  {person.heldBy.length > 0 && ` (held by ${namesOf(view, person.heldBy)})`}
                  {person.plate > 0 && `, has eaten ${person.plate}`}
                </td>
                <td />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <p>
        <b>Event cards still to come:</b>{' '}
        {listedInEnglish(
          drawable(view)
            .map(withFace)
            .map(({ title }) => title),
        ) || 'none'}
        .
      </p>
      <p>
        <b>The secrets are not here.</b> Let everyone note their own pocket, and the controller the store’s hidden
        counts. If the tablet is gone, the Prepper chooses a card that matches the Duration, and someone who has been
        outside one that matches the Disaster. If nobody has, draw a new one unseen.
      </p>
    </TitledPage>
  );
}
