import type { VNode } from 'preact';
import { msg } from '../../engine/message';
import type { Pack } from '../../engine/pack';
import { t, translate } from '../../ui/translate';
import { accentOf } from '../accent';
import { coverOf } from '../covers';
import { credits, inOneLine, packKitOf } from './listed-pack';

/** All of a pack, with its content notes first. */
export function PackPreview({ pack }: { pack: Pack }): VNode {
  const cover = coverOf(pack.game);
  const sections = packKitOf(pack.game)?.sections.filter(({ isEmpty }) => !isEmpty(pack.content));
  const language = pack.language && msg(/* {code} is such as “en”. */ 'language: {code}', { code: pack.language });
  return (
    <div class="stack pack-preview accented" style={accentOf(cover)}>
      <p class="muted">{inOneLine(cover?.title, ...credits(pack), language)}</p>
      {pack.contentNotes.length > 0 && (
        <section class="stack">
          <h3 class="eyebrow">{t(/* Warnings about what the game may touch on. */ 'Content notes')}</h3>
          <ul>
            {pack.contentNotes.map((note, at) => (
              <li key={at} dir="auto">
                {translate(note)}
              </li>
            ))}
          </ul>
        </section>
      )}
      {sections?.map(({ name, Preview }, at) => (
        <section key={at} class="stack">
          <h3 class="eyebrow">{translate(name)}</h3>
          <Preview content={pack.content} />
        </section>
      ))}
      {sections?.length === 0 && <p>{t('There is nothing in this pack yet.')}</p>}
    </div>
  );
}
