import { msg } from '../../engine/message';
import { tidy } from '../../engine/names';
import { ADDRESS, bare, firstNameFirst, isMarked, isName, itemsOf, nameIn } from './cells';
import { readList } from './lists';
import type { Reading } from './reading';
import { isMailDetail, isRecipients, isSender } from './vocabulary';

/** A mailbox's name, or failing that one made from its address: "ada.okoro@…" is Ada Okoro. */
function ownerOf(mailbox: string): string {
  const words = mailbox.match(ADDRESS)?.[0].split(/[@+]/)[0]?.split(/[._]/) ?? [];
  return firstNameFirst(nameIn(mailbox)) || words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

/** Outlook puts semicolons between mailboxes, and leaves the commas inside them unquoted. */
function ownersOf(line: string, semicolons: boolean): string[] {
  return (semicolons ? line.split(';') : itemsOf(line)).map(ownerOf).filter(isName);
}

const BRACKETED_ADDRESS = new RegExp(`<${ADDRESS.source}>`, 'u');

const holdsMailboxes = (line: string): boolean =>
  (BRACKETED_ADDRESS.test(line) && !line.includes('\t')) || itemsOf(line).every((item) => !bare(item));

export function readMail(lines: readonly string[]): Reading[] {
  const parts = { to: [] as string[], from: [] as string[], details: [] as string[], body: [] as string[] };
  let inRecipients = false;
  for (const line of lines) {
    const [, field = '', rest = ''] = line.match(/^\s*([^:：]{1,12})[:：](.*)/) ?? [];
    if (isRecipients(field)) parts.to.push(rest);
    else if (isSender(field)) parts.from.push(rest);
    else if (isMailDetail(field)) parts.details.push(rest);
    else if (inRecipients && ADDRESS.test(line)) parts.to.push(`${parts.to.pop()} ${line}`);
    else parts.body.push(line);
    inRecipients = isRecipients(field) || (inRecipients && !field && ADDRESS.test(line));
  }
  const filled = lines.filter((line) => line.trim());
  const semicolons = [...parts.to, ...filled.filter((line) => ADDRESS.test(line))].some((line) => line.includes(';'));
  const owners = (line: string): string[] => ownersOf(line, semicolons);
  const hasAddress = filled.some((line) => ADDRESS.test(line));
  // "An:" and "Do:" may be people in a chat, so one such line among others does not make a mail.
  const onlyHeaders = !parts.body.some((line) => line.trim());
  const isMail =
    hasAddress || parts.details.length > 0 || onlyHeaders || (parts.to.length > 0 && parts.from.length > 0);
  if (parts.to.length + parts.from.length === 0 || !isMail) {
    const mailboxes = hasAddress && filled.every(holdsMailboxes);
    return mailboxes
      ? [
          {
            label: msg(/* One way to read a pasted list of names. */ 'Whose addresses they are'),
            names: filled.flatMap(owners),
          },
        ]
      : [];
  }
  const names = parts.to.flatMap(owners);
  const people = [
    { label: msg(/* One way to read a pasted list of names. */ 'Who it went to'), names },
    {
      label: msg(/* One way to read a pasted list of names. */ 'With the sender'),
      names: [...new Set([...parts.from.flatMap(owners), ...names])],
    },
  ];
  const listed = {
    label: msg(/* One way to read a pasted list of names. */ 'The names in the message'),
    names: readList(parts.body)[0]?.names ?? [],
  };
  return names.length < 2 || parts.body.filter(isMarked).length > 1 ? [listed, ...people] : [...people, listed];
}

const DATE = String.raw`\p{Nd}{1,4}[./-]\p{Nd}{1,2}[./-]\p{Nd}{1,4}|today at|yesterday at`;
const TIME = String.raw`\p{Nd}{1,2}[:.]\p{Nd}{2}(?::\p{Nd}{2})?(?: ?(?:[ap]\.? ?m\b\.?|[صم](?!\p{L})))?`;
const STAMP = String.raw`[[(]?(?:(?:${DATE})[,،]? )?${TIME}(?:,? (?:${DATE}))?[\])]?`;
const STAMP_FIRST = new RegExp(`^${STAMP}(?: [-–])? ?`, 'iu');
/** Some chats put the writer and the time on a line above each message. */
const WRITER_ABOVE = new RegExp(`^(.{1,60}?)(?:,| [-–—])? ${STAMP}$`, 'iu');
const WRITER_FIRST = /^(?:<([^<>]{1,60})>|~? ?([^:：]{1,60})[:：](?!\p{Nd}{2}))(.+)/u;

const STAMP_ALONE = new RegExp(`(?:\\n(?:OP|APP|BOT))?\\n(?:[-–—] )?(${STAMP})$`, 'gimu');

/** Others give the writer and the time a line each, perhaps with a badge between them. */
function withStampsJoined(lines: string[]): string[] {
  const joined = lines.join('\n').replace(STAMP_ALONE, ' $1').split('\n');
  return WRITER_ABOVE.test(joined[0] ?? '') ? joined : lines;
}

export function readChat(lines: readonly string[]): Reading[] {
  const writers: string[] = [];
  const said: string[] = [];
  let stamps = 0;
  const filled = withStampsJoined(lines.map(tidy).filter(Boolean));
  const writersAbove: string[] = [];
  for (const line of filled) {
    const text = line.replace(STAMP_FIRST, '');
    const [, nick, writer = nick, words = text] = text.match(WRITER_FIRST) ?? [];
    const above = writer === undefined && text === line ? line.match(WRITER_ABOVE)?.[1] : undefined;
    if (text !== line || above) stamps += 1;
    writers.push(writer ?? '');
    if (above) writersAbove.push(above);
    else said.push(words);
  }
  // Where writers stand above their messages, a colon is part of what was said.
  const stampedAbove = writersAbove.length > stamps / 2;
  // "Player 1:" labels a name, and is not its writer.
  const named = (stampedAbove ? writersAbove : writers).filter(
    (writer) => isName(writer) && !/\s\p{Nd}+$/u.test(writer),
  );
  if (stamps === 0 && named.length <= filled.length / 2) return [];
  const names = [...new Set(named.map(nameIn))];
  const who = { label: msg(/* One way to read a pasted list of names. */ 'Who wrote'), names };
  const what = {
    label: msg(/* One way to read a pasted list of names. */ 'What they wrote'),
    names: readList(said)[0]?.names ?? [],
  };
  return names.length < 2 || said.filter(isMarked).length > 1 ? [what, who] : [who, what];
}
