import './packs.css';
import { useSignal } from '@preact/signals';
import { Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { msg, type Phrase } from '../../engine/message';
import { Button, Pressable } from '../../ui/button';
import { Confirm, Dialog } from '../../ui/dialog';
import { t, translate } from '../../ui/translate';

/** Draws one item's card, from `CardTitle` and `CardLine`. */
export type Face<Item> = ComponentType<{ item: Item }>;

export function CardTitle({ children }: { children: Phrase }): VNode {
  return (
    <b class="pack-card-title" dir="auto">
      {translate(children)}
    </b>
  );
}

/** A line of a card. It is left out if it is empty. */
export function CardLine({ label, children }: { label?: Phrase; children: Phrase | undefined }): VNode | null {
  const text = translate(children);
  if (!text) return null;
  return (
    <span class="pack-card-line">
      {label && <span class="eyebrow">{translate(label)} </span>}
      <bdi>{text}</bdi>
    </span>
  );
}

export function PaperCard({ children }: { children: ComponentChildren }): VNode {
  return <div class="pack-card paper">{children}</div>;
}

export function Cards<Item>({ items, Face }: { items: readonly Item[]; Face: Face<Item> }): VNode {
  return (
    <div class="pack-cards">
      {items.map((item, at) => (
        <PaperCard key={at}>
          <Face item={item} />
        </PaperCard>
      ))}
    </div>
  );
}

/** Fields, with what they make beside them. */
export function WithPreview({ preview, children }: { preview: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <div class="pack-with-preview">
      <div class="stack">{children}</div>
      <section class="stack" aria-label={t(/* A noun. */ 'Preview')}>
        {preview}
      </section>
    </div>
  );
}

interface CardsEditorProps<Item> {
  items: readonly Item[];
  most: number;
  /** The words on the button that adds one, and the heading of one's dialog. */
  words: { add: string; title: string };
  blank(): Item;
  Face: Face<Item>;
  Fields: ComponentType<{ item: Item; onChange(changes: Partial<Item>): void }>;
  onChange(items: Item[]): void;
}

/** A list as cards. A tap on one opens its fields. A new one joins the list at its first change. */
export function CardsEditor<Item>({
  items,
  most,
  words,
  blank,
  Face,
  Fields,
  onChange,
}: CardsEditorProps<Item>): VNode {
  const open = useSignal<{ at: number; fresh?: Item; removing?: boolean } | undefined>(undefined);
  const { at = -1, fresh, removing } = open.value ?? {};
  const item = items[at] ?? fresh;
  const close = (): void => {
    open.value = undefined;
  };
  const remove = (): void => {
    close();
    onChange(items.toSpliced(at, 1));
  };
  return (
    <>
      <div class="row">
        <Button
          icon={Plus}
          blocked={items.length >= most ? msg('A pack holds at most {most} of these.', { most }) : undefined}
          onPress={() => (open.value = { at: items.length, fresh: blank() })}
        >
          {words.add}
        </Button>
        {items.length > 0 && (
          <span class="muted">{t('{count} of {most}. Tap one to change it.', { count: items.length, most })}</span>
        )}
      </div>
      <div class="pack-cards">
        {items.map((one, place) => (
          <Pressable key={place} class="pack-card paper" onPress={() => (open.value = { at: place })}>
            <Face item={one} />
          </Pressable>
        ))}
      </div>
      {item && (
        <Dialog
          title={words.title}
          size="wide"
          onClose={close}
          actions={
            <>
              {at < items.length && (
                <Button big kind="grave" icon={Trash2} onPress={() => (open.value = { at, removing: true })}>
                  {t(/* Takes a card, a family or a character out of a pack. */ 'pack::Remove')}
                </Button>
              )}
              <Button kind="main" onPress={close}>
                {t('Done')}
              </Button>
            </>
          }
        >
          <WithPreview
            preview={
              <PaperCard>
                <Face item={item} />
              </PaperCard>
            }
          >
            <Fields item={item} onChange={(changes) => onChange(items.toSpliced(at, 1, { ...item, ...changes }))} />
          </WithPreview>
          {removing && (
            <Confirm
              title={t('Remove this from the pack?')}
              action={t(/* “It” is a card, a family or a character. */ 'pack::Remove it')}
              onConfirm={remove}
              onClose={() => (open.value = { at })}
            >
              <p>{t('Games that already have it keep it.')}</p>
            </Confirm>
          )}
        </Dialog>
      )}
    </>
  );
}
