import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { plain } from '../../engine/names';
import { isRuling, type Topic } from '../../engine/reference';
import type { GameCover, GameKit } from '../../parts/kit';
import { Pressable } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { t, translate } from '../../ui/translate';

interface RulesDialogProps {
  cover: GameCover;
  kit: GameKit;
  /** The topic to open at. */
  topic?: string;
  onClose(): void;
}

/** The topics that hold every word of the query, those that have it in their title first. */
function search(topics: Topic[], query: string): Topic[] {
  const words = query.split(/\s+/).map(plain);
  const holds = (text: string): boolean =>
    words.every((word) => text.split(/\s+/).some((own) => plain(own).includes(word)));
  const textOf = ({ title, body }: Topic): string =>
    [
      translate(title),
      ...body.map((part) => (isRuling(part) ? `${t('Our ruling')} ${translate(part.ruling)}` : translate(part))),
    ].join(' ');
  const found = topics.filter((topic) => holds(textOf(topic)));
  return found.toSorted((a, b) => Number(holds(translate(b.title))) - Number(holds(translate(a.title))));
}

export function RulesDialog({ cover, kit, topic, onClose }: RulesDialogProps): VNode {
  const query = useSignal('');
  const picked = useSignal(topic);
  const found = search(kit.reference.topics, query.value);
  const shown = found.find(({ id }) => id === picked.value) ?? found[0];
  const contents = useRef<HTMLUListElement>(null);
  useLayoutEffect(
    () => void contents.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    [],
  );

  return (
    <Dialog
      title={t('Rules of {game}', { game: cover.title })}
      size="wide"
      class="dialog-tall two-panes"
      onClose={onClose}
    >
      <div class="stack">
        <Field
          label={t('Search the rules')}
          quietLabel
          placeholder={t('Search the rules')}
          value={query.value}
          onChange={(text) => {
            query.value = text;
            picked.value = undefined;
          }}
        />
        <ul class="pane-list scrolls" aria-label={t('Topics')} ref={contents}>
          {found.map(({ id, title }) => (
            <li key={id}>
              <Pressable
                aria-current={id === shown?.id}
                onPress={() => {
                  picked.value = id;
                }}
              >
                {translate(title)}
              </Pressable>
            </li>
          ))}
        </ul>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <article key={shown?.id} class="paper rules-page scrolls" tabIndex={0} aria-live="polite">
        <h3 class="sign">{translate(shown?.title) ?? t('Nothing found')}</h3>
        {!shown && <p>{t('No topic has all of those words. Try one word.')}</p>}
        {shown?.body.map((part, at) =>
          !isRuling(part) ? (
            <p key={at}>{translate(part)}</p>
          ) : (
            <p key={at} class="ruling">
              <b class="eyebrow">{t(/* Marks a decision of the app’s where the rulebook is silent. */ 'Our ruling')}</b>{' '}
              {translate(part.ruling)}
            </p>
          ),
        )}
        <small class="muted">{translate(kit.reference.original)}</small>
      </article>
    </Dialog>
  );
}
