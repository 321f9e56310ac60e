import { Lightbulb } from 'lucide-preact';
import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useContext, useId, useRef } from 'preact/hooks';
import type { Message, Phrase } from '../engine/message';
import { msg } from '../engine/message';
import { tidy } from '../engine/names';
import { Button } from './button';
import { Locked } from './contexts';
import { isEnter } from './enter-key';
import { drawIdea, type IdeaSource, tiersFrom } from './ideas';
import { t, translate } from './translate';

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only, where the place already says what the field is. */
  quietLabel?: boolean;
  /** A built-in text shows in words, and becomes typed text once it is edited. */
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  /** Adds a "give me an idea" button that draws from these. */
  ideas?: IdeaSource;
  /** Makes it a text area of this many rows. */
  rows?: number;
  /** The most characters that it may hold. Past that it says so, and cuts nothing off. */
  most?: number;
  autofocus?: boolean;
  onEnter?(): void;
  onPaste?(event: ClipboardEvent): void;
  onBeforeInput?(event: InputEvent): void;
  /** Drawn at the end of the row, such as an Add button. */
  children?: ComponentChildren;
}

/** Why a text is too long, if it is. `what` begins the sentence, like "Ada’s Goal". */
export function checkLength(what: Phrase, text: string, most: number): Message | undefined {
  const { length } = tidy(translate(text));
  if (length <= most) return undefined;
  return msg(
    /* {what} names a field, such as “The title”. */ '{what} has {length, plural, other {{length} characters}}. The most is {most}.',
    { what, length, most },
  );
}

const THIS_FIELD = msg(/* Begins “… has 70 characters.”, under a text box. */ 'This');

export function Field(props: FieldProps): VNode {
  const { label, quietLabel, value, onChange, placeholder, ideas, rows, autofocus, onEnter, onPaste, children } = props;
  const id = useId();
  const tooLong = props.most === undefined ? undefined : checkLength(THIS_FIELD, value, props.most);
  const control = {
    id,
    value: translate(value),
    placeholder,
    autofocus,
    onPaste,
    onBeforeInput: props.onBeforeInput,
    'aria-invalid': tooLong ? true : undefined,
    'aria-describedby': tooLong && `${id}-length`,
    dir: 'auto' as const,
    autocomplete: 'off',
    readOnly: useContext(Locked),
    onInput: (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(event.currentTarget.value),
  };
  const offered = useRef<string[]>([]);
  const offerIdea = (source: IdeaSource): void => {
    const shown = [...offered.current.filter((idea) => idea !== value), value];
    offered.current = shown;
    onChange(drawIdea(tiersFrom(source), shown) ?? value);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isEnter(event) || !onEnter) return;
    event.preventDefault();
    onEnter();
  };
  return (
    <div class="field">
      <label for={id} class={quietLabel ? 'visually-hidden' : 'eyebrow'}>
        {label}
      </label>
      <div class="field-row">
        {rows ? <textarea {...control} rows={rows} /> : <input {...control} type="text" onKeyDown={onKeyDown} />}
        {ideas && (
          <Button
            quick
            icon={Lightbulb}
            aria-label={t('Give me an idea')}
            aria-describedby={id}
            onPress={() => offerIdea(ideas)}
          >
            {t('Idea')}
          </Button>
        )}
        {children}
      </div>
      {tooLong && (
        <small id={`${id}-length`} class="harm">
          {translate(tooLong)}
        </small>
      )}
    </div>
  );
}
