import type { VNode } from 'preact';
import { joined, listed, type Message, msg, sentences } from '../../../../engine';
import { Box, Write } from '../../../../parts/print/boxes';
import { fitted, TitledPage } from '../../../../parts/print/page';
import { rich, t, translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { withFace } from '../../content/event-cards';
import { ONE_PAGE } from '../../content/one-page';
import { asMinutes, timeLeft } from '../../rules/clock';
import { cardOf, drawable } from '../../rules/event-deck';
import { fateCardsAreReal, type Options, RESOURCES } from '../../rules/fields';
import { nameOf, namesOf } from '../../rules/people';
import { households, type Person, type View } from '../../rules/view';
import { tagsOf } from '../bunker/tags';
import { landingInWords } from '../ending/landing';
import { RESOURCE_NAMES } from '../resource-names';
import { sideBySide } from '../side-by-side';

export function Summary(): VNode {
  return (
    <TitledPage game={ABOUT} title={t('The game on one page')}>
      <div class="print-grid gs-one-page">
        {ONE_PAGE.map(([title, ...points], box) => (
          <Box key={box} title={translate(title)}>
            <ul>
              {points.map((point, at) => (
                <li key={at}>{translate(point)}</li>
              ))}
            </ul>
          </Box>
        ))}
      </div>
      <small>{t('† marks a ruling of ours.')}</small>
    </TitledPage>
  );
}

const NEXT: Partial<Record<View['phase'], Message>> = {
  deal: msg('The supplies are still to be dealt.'),
  briefing: msg('Start the first day.'),
  rations: msg('Hand out the rations.'),
  harm: msg('Draw an event card.'),
  event: msg('Carry out the event card.'),
  dawn: msg('Start the next day.'),
};

function owed(view: View): Message {
  const { clock, phase, dying, card, pill, supper } = view;
  const next = clock
    ? msg('{time} of the day is left.', { time: asMinutes(timeLeft(clock, Date.now())) })
    : NEXT[phase];
  const drawn = phase === 'event' ? card : undefined;
  return sentences(
    next ?? msg('The game has ended.'),
    drawn && msg(/* Names the event card. */ 'It is “{title}”.', { title: withFace(cardOf(view, drawn.id)).title }),
    drawn && drawn.lots.length > 0 && namesOf(view, drawn.lots),
    dying.length > 0 &&
      msg('Say whether {names} will die.', {
        names: namesOf(
          view,
          dying.map(({ who }) => who),
        ),
      }),
    supper && msg('Tonight’s rations are done.'),
    landingInWords(view),
    pill ? msg('The poison pill has been drawn.') : msg('The poison pill is unused.'),
  );
}

function stateOf(view: View, person: Person): Message {
  const { left, heldBy, plate } = person;
  const tags = tagsOf(view, person).map(({ word }) => word);
  let state = tags.length ? joined(tags) : msg(/* In good health. */ 'Well');
  if (left) {
    state = msg(
      /* {state} is “Outside” or “Dead”. */ '{state} after {count, plural, one {# full day} other {# full days}}',
      {
        state,
        count: left.daysPassed,
      },
    );
  }
  if (heldBy.length > 0) {
    state = msg(/* {state} is a list such as “Unwell, Restrained”. */ '{state} (held by {names})', {
      state,
      names: namesOf(view, heldBy),
    });
  }
  return plate > 0
    ? joined([
        state,
        msg(/* Ends a list of what is true of a person. It counts food. */ 'has eaten {count}', { count: plate }),
      ])
    : state;
}

function secretsOnPaper(options: Options): Message {
  return sentences(
    options.tokens
      ? msg('The tokens stay with whoever has them.')
      : msg('Let everyone note their own pocket, and the controller the store’s hidden counts.'),
    fateCardsAreReal(options)
      ? msg('Two cards lie face down outside the door.')
      : msg(
          'If the tablet is gone, the Prepper chooses a card that matches the Duration, and someone who has been outside one that matches the Disaster. If nobody has, draw a new one unseen.',
        ),
  );
}

const NAME_ROOM = { width: 205, height: 18, largest: 9 };

/** Drawn from the room's view, so it leaves blanks where the secrets would be. */
export function AsItStands({ view }: { view: View }): VNode {
  const { day, daysPassed, options, store, marked, control } = view;
  const toCome = drawable(view).map((card) => withFace(card).title);
  return (
    <TitledPage
      game={ABOUT}
      title={t('Day {day}', { day })}
      note={sideBySide(
        msg('{count, plural, one {# day passed} other {# days passed}}', { count: daysPassed }),
        msg('{minutes, plural, other {#-minute days}}', { minutes: options.dayMinutes }),
      )}
      flows
      class="gs-stands"
    >
      <div class="print-row">
        {RESOURCES.map((resource) => (
          <Write key={resource} label={translate(RESOURCE_NAMES[resource])}>
            {store[resource]}
            {resource === 'food' && marked
              ? ` ${t(/* Follows the count of food. */ '({count, plural, other {# marked}})', { count: marked })}`
              : ''}
          </Write>
        ))}
      </div>
      <p>
        <b>
          {control.who
            ? t('{name} controls the store.', { name: nameOf(view, control.who) })
            : t('The vote controls the store.')}
        </b>{' '}
        {translate(owed(view))}
      </p>
      <table class="gs-sheet-people">
        <thead>
          <tr>
            <th>{t('Who')}</th>
            <th>{t(/* Heads a column: each person’s state. */ 'Now')}</th>
            <th>{t(/* Heads a blank column, for notes. */ 'From here on')}</th>
          </tr>
        </thead>
        {households(view).map(({ id, members }) => (
          <tbody key={id}>
            {members.map((person) => (
              <tr key={person.id}>
                <th style={fitted(person.name, NAME_ROOM)}>
                  <bdi>{person.name}</bdi>
                </th>
                <td>{translate(stateOf(view, person))}</td>
                <td />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <p>
        {toCome.length
          ? rich('<b>Event cards still to come:</b> {titles}.', { titles: listed(toCome) })
          : rich('<b>Event cards still to come:</b> none.')}
      </p>
      <p>
        <b>{t('The secrets are not here.')}</b> {translate(secretsOnPaper(options))}
      </p>
    </TitledPage>
  );
}
