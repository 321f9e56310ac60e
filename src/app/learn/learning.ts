import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Table } from '../../client/table';
import type { Values } from '../../client/values';
import { type Lesson, type LessonStep, placeIn } from '../../engine/lesson';
import type { HostedLesson } from '../../host/hosted-lesson';

/** A learner's way through one run of a lesson. */
export interface Learning {
  steps: LessonStep[];
  /** The place of the step that the table stands at, or -1 off the script. */
  place: ReadonlySignal<number>;
  /** The words on the button that has the mark. */
  marked: Signal<string | undefined>;
  doStep(): Promise<void>;
  /** Goes back to the script, at the last step that the table stood at. */
  rejoin(): void;
}

/** `restart` begins a new run, with the script played up to a step. */
export function followLesson(
  lesson: Lesson,
  hosted: HostedLesson,
  table: Table,
  drafts: Values,
  restart: (place: number) => void,
): Learning {
  const place = computed(() => {
    const { view } = table.frame.value;
    return view === undefined ? -1 : placeIn(lesson, view);
  });
  let lastPlace = 0;
  place.subscribe((at) => {
    if (at >= 0) lastPlace = at;
  });
  return {
    steps: lesson.steps,
    place,
    marked: signal(undefined),
    async doStep() {
      const at = place.peek();
      // Earlier choices may have made this step impossible. The script's own game can always take it.
      if (!hosted.leadsOn(at)) return restart(at + 1);
      // Whatever was half chosen by hand is done with, and so is a dialog that a draft holds open.
      drafts.clear();
      await table.send(lesson.steps[at]?.commands ?? []);
    },
    rejoin: () => restart(lastPlace),
  };
}
