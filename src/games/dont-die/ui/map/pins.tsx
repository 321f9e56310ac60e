import { useSignal } from '@preact/signals';
import { Dices, MapPin, Skull, TriangleAlert, User } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import * as v from 'valibot';
import { bind } from '../../../../client/bind';
import { byId, FreeText, LIMITS, msg, OptionalId } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { Picks } from '../../../../parts/picks';
import { Field, OneOf, Pressable, t, translate } from '../../../../ui';
import { PIN_KINDS, type Pin } from '../../rules/map';
import type { Point } from '../../rules/strokes';
import type { AtTable, Closable } from '../at-table';
import { gameIdeas } from '../parts/game-ideas';
import type { Viewport } from './camera';
import { TAP_DRIFT } from './gestures';
import { pinLook } from './ink';

const ICONS = { place: MapPin, danger: TriangleAlert, challenge: Dices, character: User };
const KIND_NAMES = {
  place: msg('Place'),
  danger: msg('Danger'),
  challenge: msg('Challenge'),
  character: msg('Character'),
};
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ARROW_PIXELS = 40;
/** With fewer pixels than this below a pin, its label goes above it. */
const LABEL_ROOM = 56;

interface MapPinProps extends AtTable {
  pin: Pin;
  viewport: Viewport;
  held: boolean;
  onHold(): void;
}

/** It moves by dragging, by the arrow keys, or by a tap on it and a tap on the map. */
export function PinOnMap({ table, pin, viewport, held, onHold }: MapPinProps): VNode {
  const grabbed = useRef<Point | undefined>(undefined);
  const drag = useSignal<Point | undefined>(undefined);
  const { words, colour, fallen } = pinLook(table.view.value, pin);
  const Icon = fallen ? Skull : ICONS[pin.kind];
  const [dx, dy] = drag.value ?? [0, 0];
  const [left, top] = [pin.x * viewport.scale + viewport.left + dx, pin.y * viewport.scale + viewport.top + dy];
  const moveBy = async ([x, y]: Point): Promise<void> => {
    const moved = { ...pin, x: pin.x + x / viewport.scale, y: pin.y + y / viewport.scale };
    await table.send({ type: 'place-pin', pin: moved }, { repeatable: true });
    drag.value = undefined;
  };
  return (
    <Pressable
      class="dd-pin"
      aria-pressed={held}
      data-label-above={top > viewport.height - LABEL_ROOM}
      style={{
        left: `${left}px`,
        top: `${top}px`,
        '--room-left': `${Math.max(0, left)}px`,
        '--room-right': `${Math.max(0, viewport.width - left)}px`,
        '--pin': colour,
      }}
      onPress={onHold}
      onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        grabbed.current = [clientX, clientY];
      }}
      onPointerMove={({ clientX, clientY }) => {
        if (!grabbed.current) return;
        const by: Point = [clientX - grabbed.current[0], clientY - grabbed.current[1]];
        if (drag.value || Math.hypot(...by) > TAP_DRIFT) drag.value = by;
      }}
      onPointerUp={() => {
        grabbed.current = undefined;
        if (drag.value) void moveBy(drag.value);
      }}
      onPointerCancel={() => {
        grabbed.current = undefined;
        drag.value = undefined;
      }}
      onKeyDown={(event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        void moveBy([arrow[0] * ARROW_PIXELS, arrow[1] * ARROW_PIXELS]);
      }}
    >
      <Icon />
      <span class="one-line" dir="auto">
        {words}
      </span>
    </Pressable>
  );
}

const FIELDS = { kind: v.picklist(PIN_KINDS), label: FreeText, who: OptionalId };

interface PinDialogProps extends Closable {
  pin: Pin;
  isNew: boolean;
  onDone(): void;
}

/** Where the pin lies is no part of the draft, so an old edit cannot move it. */
export function PinDialog({ pin, isNew, onDone, ...props }: PinDialogProps): VNode {
  const view = props.table.view.value;
  const key = `pin/${isNew ? 'new' : pin.id}`;
  const draft = props.table.draft({ key, moment: pin.id, fields: FIELDS, initial: pin });
  const { kind, label, who } = draft.value;
  const character = kind === 'character' ? (byId(view.characters, who) ?? view.characters[0]) : undefined;
  const placed = { ...pin, kind, who: character?.id, label: character?.name ?? label };
  const dangers = view.dangers.filter(({ removed }) => !removed).map(({ name }) => ({ id: name, name }));
  const ideas = { place: gameIdeas(view, 'scenes'), challenge: gameIdeas(view, 'needs') }[kind as string];
  const kinds = PIN_KINDS.map((value) => ({ value, name: translate(KIND_NAMES[value]) }));
  return (
    <CommandDialog
      {...props}
      title={t('A pin')}
      action={t('Pin it')}
      commands={{ type: 'place-pin', pin: placed }}
      draft={draft}
      onDone={onDone}
    >
      <OneOf
        label={t(/* Above a choice of Place, Danger, Challenge or Character. */ 'It marks a')}
        options={kinds}
        {...bind(draft, 'kind')}
      />
      {kind === 'danger' && (
        <Picks label={t(/* Asks for a Danger. */ 'Which?')} among={dangers} {...bind(draft, 'label')} />
      )}
      {character ? (
        <Picks label={t('Who?')} among={view.characters} {...bind(draft, 'who')} value={character.id} />
      ) : (
        <Field
          label={t(/* A noun: the words on a pin. */ 'Label')}
          most={LIMITS.name}
          ideas={ideas}
          {...bind(draft, 'label')}
        />
      )}
    </CommandDialog>
  );
}
