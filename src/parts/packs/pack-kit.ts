import type { ComponentType } from 'preact';
import type { Phrase } from '../../engine/message';
import type { KeptGame, PackFormat } from '../../engine/pack';

export interface EditorProps<Content> {
  content: Content;
  /** A text may be too long, and the editor then says so. All else must fit the schema. */
  onChange(changes: Partial<Content>): void;
}

/** One tab of the editor, and one part of a preview. */
export interface PackSection<Content> {
  name: Phrase;
  /** Whether it edits the `cards`, which are all that a pack of the group's own cards has. */
  cards?: boolean;
  isEmpty(content: Content): boolean;
  Editor: ComponentType<EditorProps<Content>>;
  Preview: ComponentType<{ content: Content }>;
}

export interface PackKit<Content = unknown, View = unknown> extends PackFormat<Content> {
  sections: readonly PackSection<Content>[];
  /** What is in it, in a few words, for a list. */
  describe(content: Content): Phrase;
  /** It is given the room's view, so it can keep no secret. Whatever the table typed goes through `withoutNames`. */
  fromGame(view: View, withoutNames: (text: string) => string): KeptGame<Content>;
}

/** As with `defineKit`, the types are given up once they have been checked. */
export function definePacks<Content, View>(packs: PackKit<Content, View>): PackKit {
  return packs as unknown as PackKit;
}
