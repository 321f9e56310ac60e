import { msg } from '../../../../engine';
import type { PrintSheet } from '../../../../parts/kit';
import type { PackContent } from '../../content/pack-format';
import type { View } from '../../rules/view';
import { Badges, BlankBadges, ReadyBadges } from './badges';
import { AllEventCards, GameEventCards, PackEventCards, ResourceCards, Tokens } from './cut-outs';
import { DoorSheet } from './door-sheet';
import { AsItStands, Summary } from './handouts';
import { ReadyFamilies } from './ready-families';
import { Worksheet } from './worksheet';

export const PRINT_SHEETS: PrintSheet<View>[] = [
  {
    id: 'stands',
    title: msg('The game as it stands'),
    hint: msg('To go on with paper. It holds no secrets.'),
    FromGame: AsItStands,
  },
  { id: 'badges', title: msg('Name badges'), hint: msg('Everyone in this game, by family.'), FromGame: Badges },
  {
    id: 'deck',
    title: msg('This game’s event deck'),
    hint: msg('Only the cards chosen at setup.'),
    FromGame: GameEventCards,
  },
  {
    id: 'ready-families',
    title: msg('Ready families'),
    hint: msg('The opening, and each family’s story to hand out.'),
    suits: ({ opening, families }: PackContent) => Boolean(opening || families.length),
    FromPack: ReadyFamilies,
  },
  {
    id: 'ready-badges',
    title: msg('Character badges'),
    hint: msg('One for each part, before anyone is cast.'),
    suits: ({ prepper, families }: PackContent) => Boolean(prepper.name || families.length),
    FromPack: ReadyBadges,
  },
  {
    id: 'pack-cards',
    title: msg('Cards from packs'),
    hint: msg('To cut out, and shuffle into the event deck.'),
    suits: ({ cards }: PackContent) => cards.length > 0,
    FromPack: PackEventCards,
  },
  {
    id: 'worksheet',
    title: msg('Family worksheet'),
    hint: msg('Two to a page, one for each family.'),
    Blank: Worksheet,
  },
  { id: 'summary', title: msg('One-page summary'), hint: msg('The rules, to pin on the wall.'), Blank: Summary },
  { id: 'door', title: msg('Door sheet'), hint: msg('To pin up outside, for those who leave.'), Blank: DoorSheet },
  {
    id: 'resources',
    title: msg('Resource cards'),
    hint: msg('6 Medicine and 14 Ammo to cut out.'),
    Blank: ResourceCards,
  },
  { id: 'tokens', title: msg('Tokens'), hint: msg('Food, medicine and ammo to cut out, for any deal.'), Blank: Tokens },
  { id: 'events', title: msg('Event cards'), hint: msg('All twelve, and your own, to cut out.'), Blank: AllEventCards },
  { id: 'blank-badges', title: msg('Blank badges'), hint: msg('Ten to fill in by hand.'), Blank: BlankBadges },
];
