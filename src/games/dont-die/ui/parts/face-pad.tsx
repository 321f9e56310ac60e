import { Delete, Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { msg } from '../../../../engine';
import { Button, Dialog, Die, Pressable, t, translate } from '../../../../ui';
import { type PoolDie, readFaces } from '../../rules/dice';
import { Face } from '../../rules/fields';
import type { Command } from '../../rules/game';
import { assetOf } from '../../rules/lookup';
import type { Closable } from '../at-table';

interface FacePadProps extends Closable {
  /** The character or the player who rolls. */
  roller: string;
  pool: readonly PoolDie[];
  exploding: boolean;
  /** What to call a die that has no Asset. */
  unnamed?: string;
  /** Without faces, the app rolls. */
  command(faces?: number[]): Command;
}

/** Real dice, one tap a face. The last face commits the roll. */
export function FacePad(props: FacePadProps): VNode {
  const { table, roller, pool, exploding, unnamed = t('The free die'), command } = props;
  const view = table.view.value;
  const moment = JSON.stringify([view.round, pool, exploding]);
  const draft = table.draft({
    key: `faces/${roller}`,
    moment,
    fields: { faces: v.array(Face) },
    initial: { faces: [] },
  });
  const { faces } = draft.value;
  const dice = readFaces(pool, exploding, faces);
  const next = dice[faces.length];
  const onClose = (): void => {
    draft.clear();
    props.onClose();
  };
  const commit = async (all?: number[]): Promise<unknown> => (await table.send(command(all))) && onClose();
  const enter = (face: number): unknown => {
    const all = [...faces, face];
    return readFaces(pool, exploding, all).length > all.length ? draft.set({ faces: all }) : commit(all);
  };
  const source = next?.asset ? translate(assetOf(view, next.asset).name) : unnamed;
  return (
    <Dialog
      title={t('Real dice')}
      size="wide"
      onClose={onClose}
      actions={
        <>
          <Button big icon={Dices} onPress={() => commit()}>
            {t('Let the app roll')}
          </Button>
          <Button
            big
            quick
            icon={Delete}
            blocked={faces.length ? undefined : msg('No face has been entered yet.')}
            onPress={() => draft.set({ faces: faces.slice(0, -1) })}
          >
            {t(/* Removes the last number entered. */ 'Take one back')}
          </Button>
        </>
      }
    >
      <div class="row dd-centred dd-pad-dice">
        {dice.map(({ sides, face }, place) => (
          <span key={place} data-next={place === faces.length}>
            <Die sides={sides} face={face} waiting tone={place > faces.length ? 'miss' : 'plain'} />
          </span>
        ))}
      </div>
      <b class="dd-centred one-line" aria-live="polite">
        {next &&
          (next.extra
            ? t('It explodes! What does the extra d{sides} show?', { sides: next.sides })
            : t('What does the d{sides} show?', { sides: next.sides }))}{' '}
        <bdi class="muted">{source}</bdi>
      </b>
      <fieldset class="tiles dd-pad" aria-label={t(/* The numbers on a die. */ 'Faces')}>
        {Array.from({ length: 10 }, (_, place) => place + 1).map((face) => (
          <Pressable
            key={face}
            quick
            class="button figure"
            blocked={
              next && face > next.sides ? msg('A d{sides} has no {face}.', { sides: next.sides, face }) : undefined
            }
            onPress={() => enter(face)}
          >
            {face}
          </Pressable>
        ))}
      </fieldset>
    </Dialog>
  );
}
