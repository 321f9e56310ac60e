import { signal } from '@preact/signals';
import type { Message } from '../../engine/message';
import { canShare, copyText, download, type OutgoingFile, share, tapIsFresh } from '../../platform/share';

export type Way = 'share' | 'download' | 'copy';

export interface Contents extends OutgoingFile {
  /** What goes on the clipboard, where that is not the file's own text. */
  forPasting?(text: string): string;
  /** What the file gives away. */
  warning?: Message;
  /** Hears that the file has left the app. Whether it arrived, no browser tells. */
  onSent?(way: Way): void;
}

export type Attempt =
  | { is: 'sharing' | 'shared' | 'share-aborted' | 'share-refused' | 'downloaded' | 'copied' }
  | { is: 'copy-refused'; text: string };

/** A file on its way out of the app. Any way may be tried at any time, and none waits for another. */
export class Parcel {
  /** How the latest try stands. */
  readonly attempt = signal<Attempt | undefined>(undefined);
  private tries = 0;

  constructor(readonly contents: Contents) {}

  /** Takes the usual way: a download, or the share sheet if the tap is still fresh enough to open it. */
  send(): this {
    if (!canShare(this.contents)) this.download();
    else if (tapIsFresh()) void this.share();
    return this;
  }

  async share(): Promise<void> {
    const report = this.begin();
    report({ is: 'sharing' });
    const outcome = await share(this.contents);
    if (outcome === 'taken') this.contents.onSent?.('share');
    report({ is: outcome === 'taken' ? 'shared' : `share-${outcome}` });
  }

  download(): void {
    const report = this.begin();
    download(this.contents);
    this.contents.onSent?.('download');
    report({ is: 'downloaded' });
  }

  async copy(): Promise<void> {
    const report = this.begin();
    const text = this.contents.forPasting?.(this.contents.text) ?? this.contents.text;
    if (!(await copyText(text))) return report({ is: 'copy-refused', text });
    this.contents.onSent?.('copy');
    report({ is: 'copied' });
  }

  /** A late answer to an earlier try is not shown. */
  private begin(): (attempt: Attempt) => void {
    const thisTry = ++this.tries;
    return (attempt) => {
      if (thisTry === this.tries) this.attempt.value = attempt;
    };
  }
}
