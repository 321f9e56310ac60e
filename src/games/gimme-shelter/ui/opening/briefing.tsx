import { Armchair, ChevronLeft, Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, sentences } from '../../../../engine';
import { Button, Dialog, guardTaps, StepScreen, t, translate, useDialog } from '../../../../ui';
import { briefingFor, type Point, roomAdvice } from '../../content/briefings';
import { nameOf } from '../../rules/people';
import type { View } from '../../rules/view';
import { Introductions } from '../cast/introductions';
import { opens } from '../dialogs/open-dialog';
import { SoundCheck } from '../sound/sound-check';
import type { AtTable } from '../table';
import { briefingDraft } from './briefing-draft';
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

function RoomAdvice({ view }: { view: View }): VNode {
  const [open, show, close] = useDialog<true>();
  return (
    <>
      <Button icon={Armchair} onPress={() => show(true)}>
        {t('Room and props')}
      </Button>
      {open && (
        <Dialog title={t('Room and props')} size="wide" onClose={close}>
          <ul class="stack gs-advice">
            {roomAdvice(view.options).map((advice, at) => (
              <li key={at}>{translate(advice)}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

function Script({ points }: { points: Point[] }): VNode {
  return (
    <div class="panel gs-script paper">
      {points.map(({ heading, text }, at) => (
        <div key={at}>
          <h3 class="sign">{translate(heading)}</h3>
          <p dir="auto">{translate(text)}</p>
        </div>
      ))}
    </div>
  );
}

export function Briefing({ table }: AtTable): VNode {
  const view = table.view.value;
  const draft = briefingDraft(table);
  const { reading, page } = draft.value;
  const briefed = draft.value.briefed === view.prepper;
  const prepper = nameOf(view, view.prepper);
  const turnPage = (): void => {
    draft.set({ reading: !reading });
    guardTaps();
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
  const script = briefingFor(prepper, view.options, view.premise?.opening);
  const points = script[page];
  const turnTo = (next: number): void => {
    draft.set({ page: next });
    guardTaps();
  };
  const lastPage = page === script.length - 1;
  const briefingIsNext = !briefed && (lastPage || !points);
  // The introductions wait behind the look, so the tablet comes back to them with no tap.
  const brief = (): void => {
    if (lastPage) draft.set({ page: page + 1 });
    opens(table, { kind: 'look', who: view.prepper })();
  };
  const toBriefing = (
    <Button big kind={briefingIsNext ? 'main' : 'plain'} icon={Eye} onPress={brief}>
      {t('Prepper’s briefing')}
    </Button>
  );
  return (
    <StepScreen
      key={page}
      steps={openingSteps()}
      at={1}
      title={points ? t('Read this aloud') : t('Introductions')}
      why={
        points
          ? t('Page {page} of {pages}. It is all that a player needs to know.', {
              page: page + 1,
              pages: script.length,
            })
          : t('Each family says who they are. The next follows by itself, or tap its letter.')
      }
      prompt={page === 0 ? <RoomAdvice view={view} /> : points && <SoundCheck />}
      actions={
        <>
          <Button
            big
            icon={BackIcon}
            aria-label={page > 0 ? t('Back') : t('Back to the deal')}
            onPress={page > 0 ? () => turnTo(page - 1) : turnPage}
          />
          {!briefingIsNext && !points && toBriefing}
          <Button big kind={!points && briefed ? 'main' : 'plain'} onPress={() => table.send({ type: 'start-day' })}>
            {t('Start day {day}', { day: view.daysPassed + 1 })}
          </Button>
          {!briefingIsNext && points && toBriefing}
          {points && (
            <Button big kind={briefingIsNext ? 'plain' : 'main'} onPress={() => turnTo(page + 1)}>
              {lastPage ? t('Introductions') : t('Read on')}
            </Button>
          )}
          {briefingIsNext && toBriefing}
        </>
      }
    >
      {points ? <Script points={points} /> : <Introductions view={view} />}
    </StepScreen>
  );
}
