import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Definition, isRuling, type Topic } from '../../engine/reference';
import type { GameCover, GameKit } from '../../parts/kit';
import { Pressable } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { t, translate } from '../../ui/translate';
import { searchRules } from './rules-search';

interface RulesDialogProps {
  cover: GameCover;
  kit: GameKit;
  /** The topic to open at. */
  topic?: string;
  /** The term of the glossary to open at: its meaning, above its topic. */
  term?: string;
  onClose(): void;
}

const GLOSSARY = '$glossary';

function TopicText({ topic: { body, example } }: { topic: Topic }): VNode {
  return (
    <>
      {body.map((part, at) =>
        !isRuling(part) ? (
          <p key={at}>{translate(part)}</p>
        ) : (
          <p key={at} class="ruling">
            <b class="eyebrow">{t(/* Marks a decision of the app’s where the rulebook is silent. */ 'Our ruling')}</b>{' '}
            {translate(part.ruling)}
          </p>
        ),
      )}
      {example && (
        <p class="rules-example">
          <b class="eyebrow">{t('Example')}</b> {translate(example)}
        </p>
      )}
    </>
  );
}

function Definitions({ all, onPick }: { all: Definition[]; onPick(definition: Definition): void }): VNode {
  return (
    <ul class="glossary">
      {all.map((definition) => (
        <li key={translate(definition.term)}>
          <Pressable onPress={() => onPick(definition)}>
            <b>{translate(definition.term)}</b> {translate(definition.meaning)}
          </Pressable>
        </li>
      ))}
    </ul>
  );
}

export function RulesDialog({ cover, kit, topic, term, onClose }: RulesDialogProps): VNode {
  const { topics, glossary = {}, original } = kit.reference;
  const query = useSignal('');
  const defined = useSignal(term === undefined ? undefined : glossary[term]);
  const picked = useSignal(defined.peek()?.topic ?? topic);
  const show = (page?: string, definition?: Definition): void => {
    picked.value = page;
    defined.value = definition;
  };
  const found = searchRules(topics, glossary, query.value);
  const terms = found.definitions.length ? [{ id: GLOSSARY, title: t('Glossary'), body: [] }] : [];
  const pages: Topic[] = found.namesTerm ? [...terms, ...found.topics] : [...found.topics, ...terms];
  const shown = pages.find(({ id }) => id === picked.value) ?? pages[0];
  const readMore = (definition: Definition): void => {
    query.value = '';
    show(definition.topic, definition);
  };
  const contents = useRef<HTMLUListElement>(null);
  useLayoutEffect(
    () => void contents.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    [shown?.id],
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
            show();
          }}
        />
        <ul class="pane-list scrolls" aria-label={t('Topics')} ref={contents}>
          {pages.map(({ id, title }) => (
            <li key={id}>
              <Pressable aria-current={id === shown?.id} onPress={() => show(id)}>
                {translate(title)}
              </Pressable>
            </li>
          ))}
        </ul>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <article key={shown?.id} class="paper rules-page scrolls" tabIndex={0} aria-live="polite">
        {defined.value && (
          <p class="rules-definition">
            <dfn class="sign">{translate(defined.value.term)}</dfn> {translate(defined.value.meaning)}
          </p>
        )}
        <h3 class="sign">{translate(shown?.title) ?? t('Nothing found')}</h3>
        {shown ? <TopicText topic={shown} /> : <p>{t('No topic has all of those words. Try one word.')}</p>}
        {shown?.id === GLOSSARY && <Definitions all={found.definitions} onPick={readMore} />}
        <small class="muted">{translate(original)}</small>
      </article>
    </Dialog>
  );
}
