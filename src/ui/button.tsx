import type { ButtonHTMLAttributes, ComponentType, VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Phrase } from '../engine/message';
import { Locked } from './contexts';
import { showError } from './notices';
import { guarded, tapsGuarded } from './tap-guard';
import { translate } from './translate';

export type IconType = ComponentType<{ class?: string }>;

export interface PressableProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'class' | 'disabled' | 'icon' | 'ref'> {
  onPress?(): unknown;
  class?: string;
  /** Why it cannot be used now. A tap on it says so. */
  blocked?: Phrase;
  /** Exempt from the double-tap guard: steppers, die faces, Undo and Redo. */
  quick?: boolean;
}

/** A button with the app's behaviour and none of its looks, for tiles and cards that a game draws itself. */
export function Pressable({ onPress, blocked, quick, class: extra, type, ...rest }: PressableProps): VNode {
  const locked = useContext(Locked);
  const off = locked || blocked !== undefined;
  return (
    <button
      {...rest}
      type={type ?? 'button'}
      class={extra}
      data-blocked={blocked === undefined ? undefined : ''}
      title={translate(blocked)}
      data-guarded={off || quick ? undefined : ''}
      aria-disabled={off || quick ? off : guarded}
      onClick={(event) => {
        const bounced = !quick && tapsGuarded();
        if (off || bounced) event.preventDefault();
        if (locked || bounced) return;
        if (blocked === undefined) onPress?.();
        else showError(blocked);
      }}
    />
  );
}

export interface ButtonProps extends PressableProps {
  /** `main` is the one main action of a screen. */
  kind?: 'main' | 'plain' | 'ghost' | 'outline' | 'grave';
  /** As tall as a main action. */
  big?: boolean;
  icon?: IconType;
}

export function Button({ kind = 'plain', big, icon: Icon, class: extra = '', children, ...rest }: ButtonProps): VNode {
  const shape = `${big || kind === 'main' ? 'button-big' : ''} ${children === undefined ? 'button-icon' : ''}`;
  // The same element each time, so that Preact skips the icon when the button is drawn again.
  const drawnIcon = useMemo(() => Icon && <Icon />, [Icon]);
  return (
    <Pressable {...rest} class={`button button-${kind} ${shape} ${extra}`}>
      {drawnIcon}
      {children !== undefined && <span class="button-words">{children}</span>}
    </Pressable>
  );
}
