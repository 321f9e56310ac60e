import { useSignal } from '@preact/signals';
import {
  Eraser,
  MapPinPlus,
  Maximize,
  Move,
  Pencil,
  Redo2,
  Ruler,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { byId, type Message, msg, randomId } from '../../../../engine';
import { Button, Dialog, t, translate, useDialog } from '../../../../ui';
import { checkRoomForPin, INKS, type Ink, mapOf, type Pin } from '../../rules/map';
import type { Point } from '../../rules/strokes';
import type { Closable } from '../at-table';
import { type Camera, clampCamera, WHOLE_SHEET } from './camera';
import { INK_COLOURS } from './ink';
import { DrawingSheet, type Tool } from './map-sheet';
import { mapTrack } from './marks';
import { PinDialog, PinOnMap } from './pins';

const PENS: Record<Ink, Message> = {
  black: msg('Draw in black'),
  red: msg('Draw in red'),
  blue: msg('Draw in blue'),
  green: msg('Draw in green'),
};

function hintFor(tool: Tool, holding: boolean, straight: boolean): string {
  if (holding) return t('Tap where the pin belongs, drag it, or use the arrow keys.');
  if (tool === 'move') return t('Drag to move the sheet. Tap a pin to move or change it.');
  if (tool === 'erase') return t('Tap or rub a stroke to remove all of it.');
  return straight
    ? t('Tap where the line starts, then where it ends.')
    : t('Draw with a finger or a stylus. Two fingers move and zoom.');
}

export function MapDialog({ table, onClose }: Closable): VNode {
  const { marks, undo, redo } = mapTrack(table);
  const sheet = useMemo(() => mapOf(marks), [marks]);
  const tool = useSignal<Tool>('black');
  const straight = useSignal(false);
  const camera = useSignal<Camera>(WHOLE_SHEET);
  const [heldId, hold, letGo] = useDialog<string>();
  const [editing, edit, closeForm] = useDialog<Pin>();
  const held = byId(sheet.pins, heldId);

  const pickTool = (next: Tool): void => {
    tool.value = next;
    letGo();
  };
  const holdPin = (id: string): void => {
    pickTool('move');
    hold(id);
  };
  const aim = (next: Partial<Camera>): void => {
    camera.value = clampCamera({ ...camera.value, ...next });
  };
  const putDown = ([x, y]: Point): boolean => {
    if (held) void table.send({ type: 'place-pin', pin: { ...held, x, y } }, { repeatable: true });
    letGo();
    return held !== undefined;
  };
  const newPin = (): void =>
    edit({ id: randomId().slice(0, 10), kind: 'place', label: '', x: camera.value.x, y: camera.value.y });
  const toolButton = (name: Tool) => ({
    quick: true,
    'aria-pressed': tool.value === name,
    onPress: () => pickTool(name),
  });

  return (
    <>
      <Dialog title={t('The map')} size="full" class="dd-map" onClose={onClose}>
        <div class="row dd-map-tools">
          <fieldset class="row" aria-label={t(/* For drawing. */ 'map::Tools')}>
            {INKS.map((ink) => (
              <Button key={ink} {...toolButton(ink)} class="button-icon" aria-label={translate(PENS[ink])}>
                <i class="dd-ink" style={{ background: INK_COLOURS[ink] }} />
              </Button>
            ))}
            <Button
              quick
              icon={Ruler}
              aria-label={t('Straight lines')}
              aria-pressed={straight.value}
              onPress={() => (straight.value = !straight.value)}
            />
            <Button {...toolButton('erase')} icon={Eraser}>
              {t(/* A verb: the tool that removes strokes. */ 'Erase')}
            </Button>
            <Button {...toolButton('move')} icon={Move}>
              {t(/* A verb: the tool that moves the map and its pins. */ 'Move')}
            </Button>
          </fieldset>
          <Button icon={MapPinPlus} blocked={checkRoomForPin(sheet)?.reason} onPress={newPin}>
            {t('Add a pin')}
          </Button>
          <fieldset class="row" aria-label={t('Zoom')}>
            <Button
              quick
              icon={ZoomOut}
              aria-label={t('Zoom out')}
              onPress={() => aim({ zoom: camera.value.zoom / 1.5 })}
            />
            <Button
              quick
              icon={ZoomIn}
              aria-label={t('Zoom in')}
              onPress={() => aim({ zoom: camera.value.zoom * 1.5 })}
            />
            <Button quick icon={Maximize} aria-label={t('Show the whole sheet')} onPress={() => aim(WHOLE_SHEET)} />
          </fieldset>
        </div>
        <DrawingSheet
          table={table}
          sheet={sheet}
          tool={tool.value}
          straight={straight.value}
          camera={camera}
          onTap={putDown}
        >
          {(viewport) =>
            sheet.pins.map((pin) => (
              <PinOnMap
                key={pin.id}
                table={table}
                pin={pin}
                viewport={viewport}
                held={pin === held}
                onHold={() => (pin === held ? letGo() : holdPin(pin.id))}
              />
            ))
          }
        </DrawingSheet>
        <div class="row dd-map-foot">
          <p class="muted">{hintFor(tool.value, held !== undefined, straight.value)}</p>
          {held && (
            <>
              <Button icon={Pencil} onPress={() => edit(held)}>
                {t('Change pin')}
              </Button>
              <Button icon={Trash2} onPress={() => table.send({ type: 'remove-pin', id: held.id })}>
                {t('Remove pin')}
              </Button>
            </>
          )}
          <Button
            quick
            icon={Undo2}
            blocked={undo?.label ? undefined : msg('There is nothing on the map to take back.')}
            onPress={() => table.undo('map')}
          >
            {undo?.label
              ? t(/* Undoes a change to the map, such as a stroke. */ 'Take back {change}', { change: undo.label })
              : t(/* Undo, on the map. */ 'Take back')}
          </Button>
          <Button
            quick
            icon={Redo2}
            aria-label={
              redo?.label
                ? t(/* Redoes a change to the map, such as a stroke. */ 'Put back {change}', { change: redo.label })
                : t(/* Redo, on the map. */ 'Put back')
            }
            blocked={redo?.label ? undefined : msg('There is nothing to put back.')}
            onPress={() => table.redo('map')}
          />
        </div>
      </Dialog>
      {editing && (
        <PinDialog
          table={table}
          pin={editing}
          isNew={editing.id !== heldId}
          onDone={() => holdPin(editing.id)}
          onClose={closeForm}
        />
      )}
    </>
  );
}
