import './chronicle.css';
import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useAnswer } from '../../client/use-answer';
import type { Figure } from '../../parts/kit';
import { OnPaper } from '../../parts/print/preview';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { t } from '../../ui/translate';
import type { InPlayProps } from '../play/play-context';
import { ChroniclePage } from './chronicle-page';
import { base64, drawn } from './html-file';
import { markdownFile } from './markdown';
import { recordOf } from './record';
import { SaveButtons } from './save-buttons';

function pictureOf({ drawing }: Figure): string {
  const svg = new XMLSerializer().serializeToString(drawn(drawing));
  return `data:image/svg+xml;base64,${base64(new TextEncoder().encode(svg))}`;
}

export function ChronicleDialog({ play, onClose }: InPlayProps & { onClose(): void }): VNode | null {
  const story = useAnswer(play.connection.story, [play]);
  if (!story) return null;
  const record = recordOf(play, story);
  return (
    <Dialog
      title={t(/* The written record of a finished game. */ 'The chronicle')}
      size="full"
      onClose={onClose}
      actions={
        <SaveButtons
          title={record.title}
          page={() => <ChroniclePage record={record} />}
          markdown={() => markdownFile(record, pictureOf)}
          first={() => (
            <Button big icon={Printer} onPress={() => print()}>
              {t(/* A verb, on a button. */ 'Print')}
            </Button>
          )}
        />
      }
    >
      <ChroniclePage record={record} />
      <OnPaper>
        <ChroniclePage record={record} />
      </OnPaper>
    </Dialog>
  );
}
