import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNames } from '../../../src/ui/pasted-names/read-names';
import { english } from '../../support/english';

const FIRST = ['Ada', 'Bo', 'Cy'];
const FULL = ['Ada Okoro', 'Bo Lind', 'Cy Marsh'];
const readings = (text) => readNames(text).readings?.map(({ names }) => names);

test.each([
  ['Ada\r\nBo\r\n\r\nCy\r\n', FIRST],
  ['Ada, Bo; Cy,', FIRST],
  ['Ada,\nBo,\nCy', FIRST],
  ['Ada\tBo\tCy', FIRST],
  ['1.\tAda\n2.\tBo\n3.\tCy', FIRST],
  ['1) Ada 2) Bo 3) Cy', FIRST],
  ['- Ada\n• Bo\n- [x] Cy', FIRST],
  ['> Ada\n> > Bo\n>\u200e Cy', FIRST],
  ['张伟，李娜、王芳', ['张伟', '李娜', '王芳']],
  ['１．さくら\n２．はると\n③ゆい', ['さくら', 'はると', 'ゆい']],
  ['ليلى، عمر؛ سارة', ['ليلى', 'عمر', 'سارة']],
  ['١- ليلى\n٢. عمر', ['ليلى', 'عمر']],
  ['Thủy\nThúy\nAn\nHưng', ['Thủy', 'Thúy', 'An', 'Hưng']],
  ['Mary-Jo O’Neil\nJ. R. Vance, Jr.\n🦊\nR2D2', ['Mary-Jo O’Neil', 'J. R. Vance Jr.', '🦊', 'R2D2']],
  ['Player 1, Player 2, Guest 3', ['Player 1', 'Player 2', 'Guest 3']],
  ['Sam (tall)\nSam (short)', ['Sam (tall)', 'Sam (short)']],
  ['Name', ['Name']],
  ['50 Cent', ['50 Cent']],
  ['1 Ada\n2 Bo\n3\tCy', FIRST],
  ['007', ['007']],
  ['Tim E.\nTim B.\nNam E', ['Tim E.', 'Tim B.', 'Nam E']],
  ['a.\tAda\nb.\tBo\nc.\tCy', FIRST],
  ['i. Ada\nii. Bo\niii. Cy', FIRST],
  ['A. Okoro\nB. Lind\nj. marsh', ['A. Okoro', 'B. Lind', 'j. marsh']],
  ...['🎲 ', '🔹', '-> ', '=> ', '\uf0b7\t', 'o\t'].map((bullet) => [
    FIRST.map((name) => bullet + name).join('\n'),
    FIRST,
  ]),
  ['🦊 Ada\n🐻 Bo', ['🦊 Ada', '🐻 Bo']],
  ['1. *Ada*\n2. **Bo**\n* Cy', FIRST],
  [' ', []],
])('%j goes straight in', (text, names) => expect(readNames(text)).toEqual({ kind: 'plain', names }));

test.each([
  ['Players\nAda\nBo\nCy', FIRST],
  ['Friday, room 2\n\nName\nAda\nBo\nCy', FIRST],
  ['お名前\nさくら\nはると', ['さくら', 'はると']],
  ['Tonight: Ada, Bo and Cy', FIRST],
  ['Player 1: Ada\nPlayer 2: Bo\nPlayer 3: Cy', FIRST],
  ['Ada (maybe, late)\nBo - brings dice\nCy +44 20 7946 0000', FIRST],
  ['Ada\tOkoro\nBo\tLind\nCher\t', ['Ada Okoro', 'Bo Lind', 'Cher']],
  ['Ada\tHo\nBo\tGuest\nCy\tMarsh', ['Ada Ho', 'Bo Guest', 'Cy Marsh']],
  ['Saturday\n\nAda\nBo\nCy', FIRST],
  ['Sign-up for Saturday\nAda\nBo\nCy\n\nBest,\nDee', FIRST],
  ['Source: the form\nTime\tName\n1/2/26 9:00\tAda\n1/2/26 9:01\tBo\n1/2/26 9:02\tCy', FIRST],
  ['Ada / Bo / Cy', FIRST],
  ['```text\nAda\tOkoro\nBo\tLind\nCy\tMarsh\n```', FULL],
  ['张伟 李娜 王芳', ['张伟', '李娜', '王芳']],
  ['1. Okoro, Ada\n2. Lind, Bo\n3. Marsh, Cy', FULL],
  ['Okoro, Ada; Lind, Bo; Marsh, Cy', FULL],
  ['Wie heißt du?\tTisch\nAda\tRot\nBo\tBlau\nCy\tRot', FIRST],
  ['"Ace" Okoro\t1\nBo\t2\nCy\t3', ['"Ace" Okoro', 'Bo', 'Cy']],
  ['Ada, [01.02.2026 21:04]\nin\n\nBo, [01.02.2026 21:05]\nme', ['Ada', 'Bo']],
  ['Ada\tYes\nBo\tNo\nCy\tYes', FIRST],
  ['Ada,Okoro\nBo,Lind\nCy,Marsh', FULL],
  ['Okoro, Ada\nLind, Bo\nMarsh, Cy', FULL],
  ['Ada, Bo, Cy\nDee, Ed', [...FIRST, 'Dee', 'Ed']],
  ['张伟，李娜\n王芳，刘洋', ['张伟', '李娜', '王芳', '刘洋']],
  ['Nr;Name;Vorname\n1;Okoro;Ada\n2;Lind;Bo\n3;Marsh;Cy\nTotal;3;', FULL],
  ['姓\t名\n山田\t花子\n佐藤\t健', ['山田 花子', '佐藤 健']],
  ['Aeg\tMängija\n1.2.2026\tAda\n1.2.2026\tBo\n2.2.2026\tCy', FIRST],
  ['Character name,Player name\nRex,Ada\nIvy,Bo\nZed,Cy', FIRST],
  [
    'Timestamp,Name,Notes\n1/2/26 9:00,"Okoro, Ada","Late,\nsorry"\n1/2/26 9:05,Bo Lind,Note: none\n1/2/26 9:09,Cy Marsh,',
    FULL,
  ],
  ['| Name | Paid |\n|---|---|\n| Ada | yes |\n| Bo | no |\n| Cy | |', FIRST],
  ['Ada Okoro    ada@example.org\nBo Lind      bo@example.org\nCy Marsh     cy@example.org', FULL],
  [
    'To: Ada Okoro <a@example.org>, "Lind, Bo" <b@example.org>,\n cy.marsh@example.org\nSubject: Friday\n\nSee you!',
    FULL,
  ],
  ['Okoro, Ada <a@example.org>; Lind, Bo <b@example.org>; Marsh, Cy <c@example.org>', FULL],
  ['From: Dee <d@example.org>\nTo: e@example.org\n\nHi Ed,\n> 1. Ada\n> 2. Bo\n> 3. Cy\nDee', FIRST],
  ['Hi all,\n\nThese are coming:\nAda\nBo\nCy\n\nThanks,\nDee', FIRST],
  ['[21:04] Ada: in!\n[21:05] Bo: me too, yes\n[21:05] Ada: good\n[21:09] Cy: +1', FIRST],
  ['1/2/26, 9:04 PM - Ada: in\n1/2/26, 9:05 PM - Bo: me\n1/2/26, 9:06 PM - Cy: 👍', FIRST],
  ['Ada — Today at 9:04 PM\nI am in\nBo — Today at 9:05 PM\nsame\nCy — Today at 9:07 PM\nyes', FIRST],
  ['[21:04] Dee: Ada, Bo, Cy', FIRST],
  ['@Ada @Bo @Cy', FIRST],
  ['Dragon Hall\nAda\tOkoro\nBo\tLind\nCy\tMarsh', FULL],
  ['Dragon Hall\t\nAda\tOkoro\nBo\tLind\nCy\tMarsh', FULL],
  ['Spieleabend,\n,\nAda,Okoro\nBo,Lind\nCy,Marsh', FULL],
  ['Friday Games\t\nAda Okoro\tyes\nBo Lind\tno\nCy Marsh\tyes', FULL],
  ['Cher\t\nAda\tOkoro\nBo\tLind', ['Cher', 'Ada Okoro', 'Bo Lind']],
  ['Ada\nBo, Cy\nDee, Ed, Flo', [...FIRST, 'Dee', 'Ed', 'Flo']],
  ['Name\tAda\tBo\tCy', FIRST],
  ['Okoro, Ada\tLind, Bo\tMarsh, Cy\r\n', FULL],
  ['Name\tAda\tBo\tCy\nCharacter\tRex\tIvy\tZed', FIRST],
  ['First\tAda\tBo\tCy\nLast\tOkoro\tLind\tMarsh', FULL],
  ['Name\tAda\tBo\tCy\nBrings dice\tyes\tno\tyes', FIRST],
  ['Ada\tBo\tCy\nyes\tno\tyes', FIRST],
  ['Ada\tBo\tCy\na@example.org\tb@example.org\tc@example.org', FIRST],
  ['Seat 1\tSeat 2\tSeat 3\nAda\tBo\tCy', FIRST],
  ['\tAda\tBo\tCy\nFriday\tx\t\tx\nSaturday\t\tx\tx', FIRST],
  ...'Nombre|Nom|Namen|名前|Имя|NOMBRES:|Nombre del jugador|Liste des joueurs|Имя игрока|Spielername|Jina|Nom / Name'
    .split('|')
    .map((heading) => [`${heading}\nAda\nBo\nCy`, FIRST]),
  ['Nombre\nAda', ['Ada']],
  ["Okoro, Ada <a@example.org>; 'Bo Lind' <b@example.org>; 'cy.marsh@example.org'", FULL],
  ['"Okoro, Ada" <a@example.org>,\nbo.lind@example.org,\nCy Marsh <c@example.org>', FULL],
  ['To: Okoro, Ada; Lind, Bo\nCc: Cy Marsh', FULL],
  ['From: Dee\nTo: Okoro, Ada; Lind, Bo; Marsh, Cy\n\nSee you', FULL],
  ['To: Okoro, Ada; Lind, Bo\nCc: Marsh, Cy', FULL],
  ['Ada Okoro\n  9:04 PM\nI am in\nBo Lind\n  9:05 PM\nme too\nCy Marsh\nOP\n — Today at 9:15 PM\nyes', FULL],
  ['Ada — 9:04 PM\nok: bringing dice\nBo — 9:05 PM\nsame\nCy — 9:07 PM\nyes', FIRST],
  ['*Saturday game*\n1. Ada\n2. Bo\n3. Cy\n4.', FIRST],
  ['Ada, Bo y Cy', FIRST],
  ['Name\nJosé Ortega y Gasset\nAda', ['José Ortega y Gasset', 'Ada']],
  ['Ada she/her\nBo He/Him\nCy they/them', FIRST],
  ['Ada\nBo\nGuest\nCy', FIRST],
  ['Dragon Hall\nSecond Floor\nName\nAda\nBo\nCy', FIRST],
  ['#接龙\n周六桌游\n1. 张伟\n2. 李娜', ['张伟', '李娜']],
])('%j is shown first', (text, names) => expect(readings(text)?.[0]).toEqual(names));

test('the other readings are offered too', () => {
  expect(readings('Okoro, Ada\nLind, Bo')).toContainEqual(['Okoro', 'Ada', 'Lind', 'Bo']);
  expect(readings('Character name,Player name\nRex,Ada\nIvy,Bo')).toContainEqual(['Rex', 'Ivy']);
  expect(readings('Name\nAda\nBo')).toContainEqual(['Name', 'Ada', 'Bo']);
});

test.each([
  ['characters', 'x'.repeat(5_000_000)],
  ['lines', 'Ada\n'.repeat(2000)],
  ['names', 'Ada,'.repeat(300)],
])('too many %s are refused', (_, text) => expect(english(readNames(text).reason)).toContain('too long'));

test('no text gives a blank name or an empty reading', () => {
  const piece = fc.constantFrom(...'Ada|Bo|Name|To:|a@b.org|9:04|1.|-|"|<|>|(|)|,|;|\t|\n| |@|،'.split('|'));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const read = readNames(pieces.join(''));
      for (const { names } of read.readings ?? []) expect(names.length).toBeGreaterThan(0);
      expect(read.names ?? read.readings.flatMap(({ names }) => names)).not.toContain('');
    }),
    { seed: 1, numRuns: 300 },
  );
});
