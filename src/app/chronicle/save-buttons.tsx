import { useSignal } from '@preact/signals';
import { FileCode, FileText } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { fileName } from '../../platform/share';
import { Button } from '../../ui/button';
import { t } from '../../ui/translate';
import { Parcel } from '../files/parcel';
import { ParcelWays } from '../files/parcel-ways';
import { embeddedFont, htmlFile } from './html-file';

interface SaveButtonsProps {
  title: string;
  page(): VNode;
  markdown(): string;
  /** A button that comes before these two, and may `save` a file of another kind. */
  first(save: (extension: string, type: string, text: string) => void): VNode;
}

/** Saves a chronicle or a report as Markdown or as a web page, and then offers the file's other ways out. */
export function SaveButtons({ title, page, markdown, first }: SaveButtonsProps): VNode {
  const font = useMemo(embeddedFont, []);
  const parcel = useSignal<Parcel | undefined>(undefined);
  const save = (extension: string, type: string, text: string): void => {
    parcel.value = new Parcel({ name: fileName(title, extension), type, text }).send();
  };
  return (
    <>
      {parcel.value && <ParcelWays parcel={parcel.value} onClose={() => (parcel.value = undefined)} />}
      {first(save)}
      <Button big icon={FileText} onPress={() => save('md', 'text/markdown', markdown())}>
        {t('Save as Markdown')}
      </Button>
      <Button
        kind="main"
        icon={FileCode}
        onPress={async () => save('html', 'text/html', htmlFile(title, page(), await font))}
      >
        {t('Save as a web page')}
      </Button>
    </>
  );
}
