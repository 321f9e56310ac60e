import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { confirmDone, openDialogs, translate } from '../../../../ui';
import type { AtTable } from '../table';
import { SirenEffect } from './alarm';
import { SpeechEffect } from './speech';

export function ShelterEffects({ table }: AtTable): VNode {
  // A noise comes whatever is open, and a dialog would hide its banner.
  useEffect(
    () =>
      table.frame.subscribe(({ cues }) => {
        const caption = cues.find(({ effect }) => effect?.name === 'noise')?.banner?.words;
        if (caption && openDialogs.peek().length > 0) confirmDone(translate(caption));
      }),
    [table],
  );
  return (
    <>
      <SirenEffect table={table} />
      <SpeechEffect table={table} />
    </>
  );
}
