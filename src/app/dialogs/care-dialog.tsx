import type { VNode } from 'preact';
import type { Draft } from '../../client/draft';
import type { GameKit } from '../../parts/kit';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { t, translate } from '../../ui/translate';

export interface Limits {
  lines: string;
  veils: string;
}

export function CareCredit(): VNode {
  return (
    <small class="muted">
      {t('The stop button follows the X-Card, by John Stavropoulos. Lines and Veils are by Ron Edwards.')}
    </small>
  );
}

interface CareDialogProps {
  kit: GameKit;
  /** The content notes of the packs in play. */
  packNotes?: string[];
  limits: Draft<Limits>;
  onClose(): void;
}

export function CareDialog({ kit, packNotes = [], limits, onClose }: CareDialogProps): VNode {
  const field = (name: keyof Limits, label: string): VNode => (
    <Field label={label} rows={3} value={limits.value[name]} onChange={(text) => limits.set({ [name]: text })} />
  );
  return (
    <Dialog
      title={t(/* “The table” is the people playing. */ 'Care for the table')}
      size="wide"
      onClose={onClose}
      actions={
        <Button kind="main" onPress={onClose}>
          {t('Done')}
        </Button>
      }
    >
      <section class="paper content-notes">
        <h3 class="eyebrow">{t('Content notes, to read aloud')}</h3>
        <ul>
          {[...packNotes, ...kit.contentNotes].map((note, at) => (
            <li key={at}>{translate(note)}</li>
          ))}
        </ul>
        <p>{t('Anyone may press Stop at any time. Nobody asks who, or why.')}</p>
      </section>
      <div class="tiles limits-fields">
        {field(
          'lines',
          t(
            /* Lines and veils are a safety tool: subjects that the group leaves out. */ 'Lines: not in this story at all',
          ),
        )}
        {field('veils', t('Veils: may happen, but out of sight'))}
      </div>
      <small class="muted">
        {t('These stay in the game’s menu and its export, and out of its history and chronicle.')}
      </small>
      <CareCredit />
    </Dialog>
  );
}
