import './chronicle.css';
import { useSignal } from '@preact/signals';
import { FileCode, FileText, Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useAnswer } from '../../client/use-answer';
import type { Figure } from '../../parts/kit';
import { OnPaper } from '../../parts/print/preview';
import { fileName } from '../../platform/share';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { t } from '../../ui/translate';
import { Parcel } from '../files/parcel';
import { ParcelWays } from '../files/parcel-ways';
import type { InPlayProps } from '../play/play-context';
import { ChroniclePage } from './chronicle-page';
import { base64, drawn, embeddedFont, htmlFile } from './html-file';
import { markdownFile } from './markdown';
import { recordOf } from './record';

function pictureOf({ drawing }: Figure): string {
  const svg = new XMLSerializer().serializeToString(drawn(drawing));
  return `data:image/svg+xml;base64,${base64(new TextEncoder().encode(svg))}`;
}

export function ChronicleDialog({ play, onClose }: InPlayProps & { onClose(): void }): VNode | null {
  const story = useAnswer(play.connection.story, [play]);
  const font = useMemo(embeddedFont, []);
  const parcel = useSignal<Parcel | undefined>(undefined);
  if (!story) return null;
  const record = recordOf(play, story);
  const keep = (extension: string, type: string, text: string): void => {
    parcel.value = new Parcel({ name: fileName(record.title, extension), type, text }).send();
  };
  const putAway = (): void => {
    parcel.value = undefined;
  };
  return (
    <Dialog
      title={t(/* The written record of a finished game. */ 'The chronicle')}
      size="full"
      onClose={onClose}
      actions={
        <>
          {parcel.value && <ParcelWays parcel={parcel.value} onClose={putAway} />}
          <Button big icon={Printer} onPress={() => print()}>
            {t(/* A verb, on a button. */ 'Print')}
          </Button>
          <Button big icon={FileText} onPress={() => keep('md', 'text/markdown', markdownFile(record, pictureOf))}>
            {t('Save as Markdown')}
          </Button>
          <Button
            kind="main"
            icon={FileCode}
            onPress={async () =>
              keep('html', 'text/html', htmlFile(record.title, <ChroniclePage record={record} />, await font))
            }
          >
            {t('Save as a web page')}
          </Button>
        </>
      }
    >
      <ChroniclePage record={record} />
      <OnPaper>
        <ChroniclePage record={record} />
      </OnPaper>
    </Dialog>
  );
}
