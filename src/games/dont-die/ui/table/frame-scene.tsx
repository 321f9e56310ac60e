import type { VNode } from 'preact';
import * as v from 'valibot';
import { bind } from '../../../../client/bind';
import { FreeText, OptionalId } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { Picks } from '../../../../parts/picks';
import { Field, t, translate } from '../../../../ui';
import { FRAMING_PARTS } from '../../content/terms';
import { type IdeaKind, MOST } from '../../rules/fields';
import { present } from '../../rules/lookup';
import { BLANK_SCENE } from '../../rules/scenes';
import type { Closable } from '../at-table';
import { gameIdeas } from '../parts/game-ideas';
import { playerTiles } from '../parts/people';
import { sending } from '../parts/warnings';

const IDEAS: Partial<Record<string, IdeaKind>> = { where: 'scenes', what: 'needs' };

const FIELDS = {
  framer: OptionalId,
  ...v.entriesFromList(
    FRAMING_PARTS.map(({ part }) => part),
    FreeText,
  ),
};

export function FrameScene(props: Closable): VNode {
  const view = props.table.view.value;
  const number = view.scenes + (view.scene ? 0 : 1);
  const initial = view.scene ?? BLANK_SCENE;
  const draft = props.table.draft({ key: `scene/${number}`, moment: view.round, fields: FIELDS, initial });
  const fields = FRAMING_PARTS.map(({ part, label }) => (
    <Field
      most={MOST.phrase}
      key={part}
      label={translate(label)}
      ideas={IDEAS[part] && gameIdeas(view, IDEAS[part])}
      {...bind(draft, part)}
    />
  ));
  return (
    <CommandDialog
      {...sending(props, { type: 'frame-scene', framing: draft.value })}
      title={t('Scene {number}', { number })}
      size="wide"
      action={view.scene ? t('Keep this') : t('Begin the scene')}
      draft={draft}
    >
      <Picks
        label={t('The Scene Framer: whoever has an idea')}
        among={playerTiles(view, present(view))}
        {...bind(draft, 'framer')}
      />
      <div class="dd-fields">
        <div class="stack">
          <p class="muted">{t('The Framer says these. Typing is optional.')}</p>
          {fields.slice(0, 3)}
        </div>
        <div class="stack">
          <p class="muted">{t('Anyone may add these.')}</p>
          {fields.slice(3)}
        </div>
      </div>
    </CommandDialog>
  );
}
