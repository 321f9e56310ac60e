import './parcel-ways.css';
import { Copy, Download, EyeOff, Share, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Message, msg } from '../../engine/message';
import { canShare } from '../../platform/share';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { t, translate } from '../../ui/translate';
import type { Attempt, Contents, Parcel } from './parcel';

/** A longer text freezes a text box. */
const MOST_TO_COPY_BY_HAND = 500_000;

function wordsFor(attempt: Attempt, { name, forPasting }: Contents): { news?: Message; problem?: Message } {
  switch (attempt.is) {
    case 'sharing':
      return { news: msg('Choose where to send it. If no share sheet opens, use Download or Copy as text.') };
    case 'shared':
      return { news: msg('The file was handed to the app that you chose. Check that it arrived there.') };
    case 'share-aborted':
      return {
        problem: msg(
          'Nothing was shared. If you did not cancel, the device may be full: use Download or Copy as text.',
        ),
      };
    case 'share-refused':
      return { problem: msg('The share sheet would not open. Try again, or use Download or Copy as text.') };
    case 'downloaded':
      return { news: msg('Look for {file} in your downloads. If it is not there, try another way.', { file: name }) };
    case 'copied':
      return {
        news: forPasting ? msg('Copied. Paste it somewhere safe. “Paste a game” reads it back.') : msg('Copied.'),
      };
    case 'copy-refused':
      return attempt.text.length > MOST_TO_COPY_BY_HAND
        ? { problem: msg('This browser would not copy it, and it is too long to copy by hand. Save it as a file.') }
        : { problem: msg('This browser would not copy it. Select all of the text below, and copy it yourself.') };
  }
}

export function TextToCopy({ text, label, focus }: { text: string; label: string; focus: boolean }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (focus) box.current?.focus();
  }, [focus]);
  return (
    <div class="field">
      <textarea
        ref={box}
        aria-label={label}
        readOnly
        rows={3}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.setSelectionRange(0, text.length)}
      />
    </div>
  );
}

interface ParcelWaysProps {
  parcel: Parcel;
  /** Names the first way, whichever that is on this device. */
  firstWay?: string;
  onClose?(): void;
}

/** The three ways out for any file, and what came of the last one tried. Each fails quietly on some device. */
export function ParcelWays({ parcel, firstWay, onClose }: ParcelWaysProps): VNode {
  const { contents } = parcel;
  const attempt = parcel.attempt.value;
  const hasSheet = canShare(contents);
  const { news, problem } = attempt ? wordsFor(attempt, contents) : {};
  return (
    <div class="parcel-ways">
      <div class="parcel-buttons">
        {hasSheet && (
          <Button icon={Share} onPress={() => parcel.share()}>
            {firstWay ?? t(/* Sends a file through the share sheet. */ 'file::Share')}
          </Button>
        )}
        <Button icon={Download} onPress={() => parcel.download()}>
          {(!hasSheet && firstWay) || t(/* A verb, on a button. */ 'Download')}
        </Button>
        <Button icon={Copy} onPress={() => parcel.copy()}>
          {t('Copy as text')}
        </Button>
        {onClose && <Button kind="ghost" icon={X} aria-label={t('Done exporting')} onPress={onClose} />}
      </div>
      <div class="parcel-words">
        <p aria-live="polite">
          {attempt ? translate(news) : onClose && t('{file} is ready. Choose how to keep it.', { file: contents.name })}
        </p>
        <Problem>{problem}</Problem>
        {contents.warning && (
          <small class="muted">
            <EyeOff /> {translate(contents.warning)}
          </small>
        )}
      </div>
      {attempt?.is === 'copy-refused' && attempt.text.length <= MOST_TO_COPY_BY_HAND && (
        <TextToCopy text={attempt.text} label={t('Text to copy')} focus />
      )}
    </div>
  );
}
