import { ChevronLeft, Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { counted, isolate, listedInEnglish } from '../../../../engine';
import { Button, guardTaps, StepScreen } from '../../../../ui';
import { briefingFor } from '../../content/briefings';
import { nameOf } from '../../rules/people';
import { households, type View } from '../../rules/view';
import { opens } from '../dialogs/open-dialog';
import { SoundCheck } from '../sound/sound-check';
import type { AtTable } from '../table';
import { OPENING_STEPS, Spread } from './spread';

function outlook({ store: { food }, characters }: View): string {
  if (food === undefined) return 'The books are closed: only the Prepper knows what was dealt.';
  const days = Math.floor(food / Math.max(1, characters.length));
  const lasts = days ? `feeds everyone for ${counted(days, 'day')}` : 'will not feed everyone even once';
  return `That ${lasts}. The cards left face down are ammo. From now on, who holds it is secret.`;
}

function Introductions({ view }: { view: View }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list
    <ul class="scrolls gs-introductions" aria-label="Introductions" tabIndex={0}>
      {households(view).map(({ id, family, members }) => {
        const traits = members.flatMap(({ name, traits: all }) =>
          all.length ? `${isolate(name)}: ${all.map(isolate).join(', ')}` : [],
        );
        const story = family ? [family.relationship, family.tie, family.attitude] : ['The Prepper'];
        return (
          <li key={id} class="panel">
            <b>{listedInEnglish(members.map(({ name }) => name))}</b>{' '}
            <small class="muted">{[...story.map(isolate), ...traits].filter(Boolean).join(' · ')}</small>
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
        steps={OPENING_STEPS}
        at={0}
        title="This is the store"
        why={outlook(view)}
        actions={
          <Button kind="main" onPress={turnPage}>
            To the briefing
          </Button>
        }
      >
        <Spread view={view} />
      </StepScreen>
    );
  }
  return (
    <StepScreen
      steps={OPENING_STEPS}
      at={1}
      title="Read this aloud"
      why={`Then let each family say who they are, and hand ${prepper} the private briefing.`}
      actions={
        <>
          <Button big icon={ChevronLeft} aria-label="Back to the deal" onPress={turnPage} />
          <SoundCheck big />
          <Button big kind={briefed ? 'plain' : 'main'} icon={Eye} onPress={brief}>
            Prepper’s briefing
          </Button>
          <Button big kind={briefed ? 'main' : 'plain'} onPress={() => table.send({ type: 'start-day' })}>
            Start day {view.daysPassed + 1}
          </Button>
        </>
      }
    >
      <div class="gs-briefing">
        <div class="panel gs-script paper">
          {briefingFor(prepper, view.options.dayMinutes).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
        <Introductions view={view} />
      </div>
    </StepScreen>
  );
}
