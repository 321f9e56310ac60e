import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { createTable } from '../../client/table';
import { Values } from '../../client/values';
import { required } from '../../engine/game';
import { msg, type Phrase } from '../../engine/message';
import { connectTablet } from '../../host/tablet-connection';
import { storageTrouble } from '../../storage/database';
import { draftsOf } from '../../storage/values';
import { coverOf } from '../covers';
import { ExportStored } from '../files/exporting';
import { NotHere } from '../not-here';
import { openStored, UnknownGame } from '../opening';
import { moreScreens } from '../screens/more-screens';
import { storeFor } from '../stored-values';
import { InPlay } from './in-play';
import { feedback, type PlayContext } from './play-context';

type Opening = PlayContext | { problem: Phrase; stored: boolean };

const MISSING = msg(
  'That game is not on this device. If it was played in another browser or app, export it there and import it here.',
);

async function open(id: string, drafts: Values): Promise<Opening> {
  try {
    const opened = await openStored(id);
    if (!opened) return { problem: MISSING, stored: false };
    const { game, kit } = opened;
    if (!game.timeline.steps.length) {
      await game.close();
      return { problem: game.problem?.message ?? MISSING, stored: true };
    }
    const cover = required(coverOf(game.log.row.game), 'a game');
    const connection = connectTablet(game, kit);
    const screens = moreScreens(game, kit, connection.frame);
    const table = createTable({ ...connection, phones: screens.phones }, drafts, feedback);
    return { id, connection, drafts, kit, cover, screens, table };
  } catch (error) {
    if (error instanceof UnknownGame) {
      return {
        problem: msg('It is a game of “{game}”, which this Go-Bag does not have.', { game: error.game }),
        stored: true,
      };
    }
    const ours = error instanceof Error && error.name === 'Error';
    return {
      problem: msg(
        /* “It” is a game. {cause} is a clause, such as “the browser closed its storage”. */ 'It cannot be read: {cause}.',
        { cause: ours ? error.message : storageTrouble(error) },
      ),
      stored: ours,
    };
  }
}

export function GamePage({ id }: { id: string }): VNode | null {
  const opening = useSignal<Opening | undefined>(undefined);
  useLayoutEffect(() => {
    const drafts = new Values();
    const opened = Promise.all([open(id, drafts), drafts.attach(storeFor(draftsOf(id)))]);
    void opened.then(([result]) => {
      opening.value = result;
    });
    return () =>
      void opened.then(([result, detach]) => {
        detach();
        if (!('connection' in result)) return;
        result.screens?.close();
        void result.connection.close();
      });
  }, [id, opening]);

  const result = opening.value;
  if (!result) return null;
  if ('connection' in result) return <InPlay play={result} />;
  return <NotHere problem={result.problem}>{result.stored && <ExportStored id={id} />}</NotHere>;
}
