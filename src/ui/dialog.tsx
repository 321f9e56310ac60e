import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, TargetedKeyboardEvent, VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../platform/back-button';
import { showOnTop } from '../platform/top-layer';
import { Button } from './button';
import { Covered, DialogExtras, DialogGuide, Locked } from './contexts';
import { isEnter } from './enter-key';
import { Notices } from './notices';
import { ScrollCues } from './scroll-cues';
import { guardTaps } from './tap-guard';
import { t } from './translate';

/** The ids of the open dialogs, the top one last. */
export const openDialogs = signal<string[]>([]);

export interface DialogProps {
  title: string;
  /** Called by the close button, Escape and the browser's Back. */
  onClose(): void;
  /** `full` covers the whole screen, for a staged moment or a private look. */
  size?: 'narrow' | 'wide' | 'full';
  class?: string;
  /** Buttons that stay in sight below the scrolling body, the main one last. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** The notices and scroll cues, if this is the top layer: the dialog with this id, or without one the page itself. */
export function NoticesOnTop({ dialog }: { dialog?: string }): VNode | null {
  if (openDialogs.value.at(-1) !== dialog) return null;
  return (
    <>
      <ScrollCues />
      <Notices />
    </>
  );
}

/** Where there is one thing to type, Enter is the main action. */
function submitOnEnter(event: TargetedKeyboardEvent<HTMLDialogElement>): void {
  const [field, another] = event.currentTarget.querySelectorAll('input, textarea');
  if (!isEnter(event) || event.defaultPrevented) return;
  if (event.target !== field || another || field instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>(':scope > .dialog-actions .button-main')?.click();
}

function OpenDialog({ title, onClose, size = 'narrow', class: extra = '', actions, children }: DialogProps): VNode {
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return undefined;
    const hide = showOnTop(dialog);
    (dialog.querySelector<HTMLElement>('[autofocus]') ?? dialog).focus();
    openDialogs.value = [...openDialogs.peek(), id];
    const forgetBack = closeOnBack(() => close.current());
    guardTaps();
    return () => {
      forgetBack();
      openDialogs.value = openDialogs.peek().filter((other) => other !== id);
      hide();
      guardTaps();
    };
  }, [id]);

  return (
    <dialog
      ref={element}
      class={`dialog dialog-${size} ${extra}`}
      aria-labelledby={id}
      aria-modal="true"
      tabIndex={-1}
      onKeyDown={submitOnEnter}
      onCancel={(event) => {
        // A cancelled file picker bubbles the same event.
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div class="dialog-head">
        <h2 id={id} class="sign">
          <bdi>{title}</bdi>
        </h2>
        {useContext(DialogExtras)}
        <Button kind="ghost" icon={X} aria-label={t(/* A verb: shuts a dialog. */ 'Close')} onPress={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long body */}
      <section class="dialog-body" tabIndex={0}>
        {useContext(DialogGuide)}
        {children}
      </section>
      {actions && <div class="dialog-actions">{actions}</div>}
      <NoticesOnTop dialog={id} />
    </dialog>
  );
}

/** Open for as long as it is drawn. */
export function Dialog(props: DialogProps): VNode | null {
  const locked = useContext(Locked);
  const covered = useContext(Covered);
  const open = useRef(false);
  open.current = !locked && (open.current || !covered);
  return open.current ? <OpenDialog {...props} /> : null;
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  /** What the confirming button does, such as "Delete the game". */
  action: string;
  cancel?: string;
  onConfirm(): unknown;
}

/** Asks before something that is hard to take back. It closes on either answer. */
export function Confirm({ action, cancel = t('Cancel'), onConfirm, ...dialog }: ConfirmProps): VNode {
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog
      {...dialog}
      actions={
        <>
          <Button big onPress={dialog.onClose}>
            {cancel}
          </Button>
          <Button kind="main" onPress={confirm}>
            {action}
          </Button>
        </>
      }
    />
  );
}
