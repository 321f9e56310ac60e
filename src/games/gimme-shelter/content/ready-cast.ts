import { builtIn, builtInPack, type Message, type Pack } from '../../../engine';
import { ABOUT } from '../about';
import { NO_CONTENT, NOBODY, type PackContent } from './pack-format';

interface Person {
  name: Message;
  traits: Message[];
}

interface Written {
  title: Message;
  contentNotes: Message[];
  opening: Message;
  prepper: Person;
  /** The story needs the first ones most, as a small table may seat no others. */
  families: (Record<'label' | 'relationship' | 'tie' | 'attitude', Message> & { members: Person[] })[];
}

/** Gives every text an id. Pronouns are left to whoever plays the part. */
export function readyCast(id: string, written: Written): Pack<PackContent> {
  const { title, contentNotes, opening, prepper, families } = builtIn(id, written);
  return builtInPack(id, {
    game: ABOUT.id,
    title,
    contentNotes,
    content: {
      ...NO_CONTENT,
      opening,
      prepper: { ...NOBODY, ...prepper },
      families: families.map((family) => ({
        ...family,
        members: family.members.map((member) => ({ ...NOBODY, ...member })),
      })),
    },
  });
}
