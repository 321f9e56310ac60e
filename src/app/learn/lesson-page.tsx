import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { createTable } from '../../client/table';
import { Values } from '../../client/values';
import type { Lesson } from '../../engine/lesson';
import { hostLesson } from '../../host/hosted-lesson';
import type { GameCover, GameKit } from '../../parts/kit';
import { guardTaps } from '../../ui/tap-guard';
import { InPlay } from '../play/in-play';
import { feedback, type PlayContext } from '../play/play-context';
import { followLesson } from './learning';
import { LessonStrip, Marker } from './lesson-strip';

interface LessonPageProps {
  cover: GameCover;
  kit: GameKit;
  lesson: Lesson;
}

/** A scripted game on the real screens. Its log and its drafts live in memory, so leaving the page ends it. */
export function LessonPage({ cover, kit, lesson }: LessonPageProps): VNode {
  /** The step that this run of the script began at. A new object begins a new run. */
  const start = useSignal({ place: 0 });
  const { play, learning } = useMemo(() => {
    const hosted = hostLesson(cover.id, kit, lesson, start.value.place);
    const { id, connection } = hosted;
    const drafts = new Values();
    const table = createTable(connection, drafts, feedback);
    const learning = followLesson(lesson, hosted, table, drafts, (place) => {
      guardTaps();
      start.value = { place };
    });
    const lessonStrip = <LessonStrip game={cover.id} learning={learning} />;
    return { learning, play: { id, connection, table, drafts, kit, cover, lessonStrip } satisfies PlayContext };
  }, [cover, kit, lesson, start.value]);
  useLayoutEffect(() => () => void play.connection.close(), [play]);
  return (
    <>
      <InPlay key={play.id} play={play} />
      <Marker learning={learning} />
    </>
  );
}
