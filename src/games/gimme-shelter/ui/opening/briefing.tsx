import { ChevronLeft, Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { joined, listed, msg, sentences } from '../../../../engine';
import { Button, guardTaps, StepScreen, t, translate } from '../../../../ui';
import { briefingFor } from '../../content/briefings';
import { nameOf } from '../../rules/people';
import { households, type View } from '../../rules/view';
import { opens } from '../dialogs/open-dialog';
import { sideBySide } from '../side-by-side';
import { SoundCheck } from '../sound/sound-check';
import type { AtTable } from '../table';
import { openingSteps, Spread } from './spread';

const BackIcon = (): VNode => <ChevronLeft class="mirrored" />;

function outlook({ store: { food }, characters, options }: View): string {
  if (options.tokens) return t('From here on, they pass from hand to hand, and the app does not count them.');
  if (food === undefined) return t('The books are closed: only the Prepper knows what was dealt.');
  const days = Math.floor(food / Math.max(1, characters.length));
  const lasts = days
    ? msg(/* “That” is the food just dealt. */ 'That feeds everyone for {days, plural, one {# day} other {# days}}.', {
        days,
      })
    : msg(/* “That” is the food just dealt. */ 'That will not feed everyone even once.');
  return translate(sentences(lasts, msg('The cards left face down are ammo. From now on, who holds it is secret.')));
}

function Introductions({ view }: { view: View }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list
    <ul class="scrolls gs-introductions" aria-label={t('Introductions')} tabIndex={0}>
      {households(view).map(({ id, family, members }) => {
        const traits = members.flatMap(({ name, traits: all }) =>
          all.length ? msg('{name}: {traits}', { name, traits: joined(all) }) : [],
        );
        const story = family ? [family.relationship, family.tie, family.attitude] : [msg('The Prepper')];
        return (
          <li key={id} class="panel">
            <b>{translate(listed(members.map(({ name }) => name)))}</b>{' '}
            <small class="muted">{sideBySide(...story, ...traits)}</small>
          </li>
        );
      })}
    </ul>
  );
}

export function Briefing({ table }: AtTable): VNode {
  const view = table.view.value;
  const draft = table.draft({
    key: `briefing/${view.prepper}`,
    moment: JSON.stringify(view.deal ?? null),
    fields: { reading: v.boolean(), briefed: v.boolean() },
    initial: { reading: false, briefed: false },
  });
  const { reading, briefed } = draft.value;
  const prepper = nameOf(view, view.prepper);
  const turnPage = (): void => {
    draft.set({ reading: !reading });
    guardTaps();
  };
  const brief = (): void => {
    draft.set({ briefed: true });
    opens(table, { kind: 'look', who: view.prepper })();
  };
  if (!reading) {
    return (
      <StepScreen
        steps={openingSteps()}
        at={0}
        title={view.options.tokens ? t('Lay out these tokens') : t('This is the store')}
        why={outlook(view)}
        actions={
          <Button kind="main" onPress={turnPage}>
            {t('To the briefing')}
          </Button>
        }
      >
        <Spread view={view} />
      </StepScreen>
    );
  }
  return (
    <StepScreen
      steps={openingSteps()}
      at={1}
      title={t('Read this aloud')}
      why={t('Then let each family say who they are, and hand {prepper} the private briefing.', { prepper })}
      actions={
        <>
          <Button big icon={BackIcon} aria-label={t('Back to the deal')} onPress={turnPage} />
          <SoundCheck big />
          <Button big kind={briefed ? 'plain' : 'main'} icon={Eye} onPress={brief}>
            {t('Prepper’s briefing')}
          </Button>
          <Button big kind={briefed ? 'main' : 'plain'} onPress={() => table.send({ type: 'start-day' })}>
            {t('Start day {day}', { day: view.daysPassed + 1 })}
          </Button>
        </>
      }
    >
      <div class="gs-briefing">
        <div class="panel gs-script paper">
          {briefingFor(prepper, view.options.dayMinutes).map((paragraph, at) => (
            <p key={at}>{translate(paragraph)}</p>
          ))}
        </div>
        <Introductions view={view} />
      </div>
    </StepScreen>
  );
}
