import * as v from 'valibot';
import { isRefusal, type Refusal } from '../../engine/game';
import { type Message, msg } from '../../engine/message';
import { type Pack, packSchema } from '../../engine/pack';
import { asPlainText, cutToFit, mapTexts } from '../../engine/pack-texts';
import { createPack, openPack } from '../../host/packs';
import type { PackKit } from '../../parts/packs/pack-kit';
import { askToKeepStorage } from '../../platform/persistence';
import type { PackRow } from '../../storage/packs';
import { confirmDone, showError } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { language, t, translate } from '../../ui/translate';
import { kits } from '../kits';
import { go } from '../routes';

/** A pack as the list has it. A built-in one has no row. */
export interface ListedPack {
  pack: Pack;
  row?: PackRow;
}

export const packKitOf = (game: string): PackKit | undefined => kits.value[game]?.packs;

/** With its defaults filled in. Undefined while its game loads, or if this release cannot read it. */
export function readable({ pack, row }: ListedPack): Pack | undefined {
  const kit = packKitOf(pack.game);
  const content = row ? kit && openPack(row, kit)?.content : pack.content;
  return content === undefined ? undefined : { ...pack, content };
}

export const PAST_A_LIMIT = msg(
  'Some text is past a limit. The editor and backups keep it, but games and exports leave the extra text out.',
);

/** As plain text in the screen's language: `whole`, and cut to `fit`. A built-in pack in words is a pack of its own. */
export function inWords(pack: Pack, kit: PackKit): { whole: Pack; fit: Pack } {
  const { code } = language.value;
  const heading = pack.id.startsWith('§') && { id: `go-bag.${pack.id.slice(1)}.${code}`, language: code };
  const worded = mapTexts({ ...pack, ...heading }, (text) => asPlainText(translate(text)));
  return cutToFit(packSchema(kit.schema), worded);
}

/** What leaves the app. One that this release cannot read leaves as it is stored. */
export function outgoing(listed: ListedPack): Pack {
  const [pack, kit] = [readable(listed), packKitOf(listed.pack.game)];
  return pack && kit ? inWords(pack, kit).fit : listed.pack;
}

export function blankPack(game: string, kit: PackKit, title: string): Pack {
  const heading = { id: 'new', edition: 1, author: '', language: language.value.code, contentNotes: [] };
  return { ...heading, game, title, content: v.parse(kit.schema, {}) };
}

/** Stores a new pack and opens it in the editor. Answers with its id. */
export async function startPack(pack: Pack, kit: PackKit, news?: string): Promise<string | Refusal> {
  const { fit, whole } = inWords(pack, kit);
  const creating = createPack(fit, whole);
  guardTaps(creating);
  const id = await creating;
  if (isRefusal(id)) showError(id.reason);
  else {
    void askToKeepStorage();
    go({ page: 'pack', id });
    if (news) confirmDone(news);
  }
  return id;
}

export function duplicate(pack: Pack, kit: PackKit): Promise<unknown> {
  const author = pack.id.startsWith('§') ? '' : pack.author;
  return startPack(
    { ...pack, author, title: t(/* Names a copy of a pack. */ '{title} (copy)', { title: pack.title }) },
    kit,
  );
}

/** Who wrote it, and its edition once there has been more than one. */
export function credits({ author, edition }: Pack): Message[] {
  return [
    ...(author ? [msg(/* Who wrote a pack. */ 'by {author}', { author })] : []),
    ...(edition > 1 ? [msg(/* Of a pack. */ 'edition {edition}', { edition })] : []),
  ];
}

export const inOneLine = (...parts: (string | Message | undefined)[]): string =>
  parts
    .map((part) => translate(part))
    .filter(Boolean)
    .join(' · ');
