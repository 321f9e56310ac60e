import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { storageTrouble } from '../../storage/database';
import { protect } from '../../table/recovery';
import { ExportStored } from '../files/exporting';
import { NotHere } from '../not-here';
import { openStored } from '../opening';
import { InPlay } from './in-play';
import { type Sitting, sitDown } from './sitting';

type Opening = { sitting: Sitting } | { problem: string; stored: boolean };

const MISSING =
  'That game is not on this device. If it was played in another browser or app, export it there and import it here.';

async function open(id: string): Promise<Opening> {
  try {
    const opened = await openStored(id);
    if (!opened) return { problem: MISSING, stored: false };
    const { game, kit } = opened;
    if (game.timeline.steps.length) return { sitting: sitDown(game, kit) };
    await game.close();
    return { problem: game.problem?.message ?? MISSING, stored: true };
  } catch (error) {
    const ours = error instanceof Error && error.name === 'Error';
    return { problem: ours ? error.message : `It cannot be read: ${storageTrouble(error)}.`, stored: ours };
  }
}

export function GamePage({ id }: { id: string }): VNode | null {
  const opening = useSignal<Opening | undefined>(undefined);
  useLayoutEffect(() => {
    const leaving = open(id).then((result) => {
      opening.value = result;
      if (!('sitting' in result)) return undefined;
      const { game } = result.sitting;
      const unprotect = protect(game);
      return () => game.close().then(unprotect);
    });
    return () => void leaving.then((leave) => leave?.());
  }, [id, opening]);

  const result = opening.value;
  if (!result) return null;
  if ('sitting' in result) return <InPlay sitting={result.sitting} />;
  return <NotHere problem={result.problem}>{result.stored && <ExportStored id={id} />}</NotHere>;
}
