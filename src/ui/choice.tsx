import { Check } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Phrase } from '../engine/message';
import { Pressable, type PressableProps } from './button';
import { WholeWords } from './fitted';

interface ChoiceProps extends PressableProps {
  chosen: boolean;
  /** Drawn before the words, such as a die or an icon. */
  lead?: ComponentChildren;
  /** A smaller second line. */
  detail?: ComponentChildren;
  /** Drawn after the words, such as Charge dots. */
  trail?: ComponentChildren;
}

/** A tile that is picked or not. The tick means that it never rests on colour alone. */
export function Choice({ chosen, lead, detail, trail, children, class: extra = '', ...rest }: ChoiceProps): VNode {
  return (
    <Pressable {...rest} class={`choice ${extra}`} aria-pressed={chosen}>
      {lead}
      <span class="choice-words">
        <b dir="auto">{children}</b> {detail && <small>{detail}</small>}
      </span>
      {trail}
      {chosen && <Check class="choice-tick" />}
    </Pressable>
  );
}

interface OneOfProps<Value> {
  label: string;
  options: readonly { value: Value; name: string; detail?: string; blocked?: Phrase; lang?: string }[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** A labelled row of tiles, of which one is picked. */
export function OneOf<Value>({ label, options, value, onChange }: OneOfProps<Value>): VNode {
  return (
    <fieldset>
      <legend class="eyebrow">{label}</legend>
      <div class={`tiles ${options.every(({ name }) => name.length <= 7) ? 'tiles-narrow' : ''}`}>
        {options.map((option) => (
          <Choice
            key={option.value}
            chosen={option.value === value}
            lang={option.lang}
            detail={option.detail}
            blocked={option.blocked}
            onPress={() => onChange(option.value)}
          >
            <WholeWords text={option.name} />
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  on: boolean;
  onChange(on: boolean): void;
  /** A line on what it changes. */
  detail?: ComponentChildren;
  blocked?: Phrase;
  children: ComponentChildren;
}

export function Switch({ on, onChange, detail, blocked, children }: SwitchProps): VNode {
  return (
    <Pressable class="choice" role="switch" aria-checked={on} blocked={blocked} onPress={() => onChange(!on)}>
      <span class="choice-words">
        <b>{children}</b> {detail && <small>{detail}</small>}
      </span>
      <span class="switch-track" aria-hidden="true">
        <span>{on && <Check />}</span>
      </span>
    </Pressable>
  );
}

/** The picks after a tap on one of several tiles. */
export function toggled<Item>(picks: readonly Item[], item: Item): Item[] {
  return picks.includes(item) ? picks.filter((other) => other !== item) : [...picks, item];
}
