import { builtIn, type KeptGame, msg } from '../../../engine';
import { mapTexts } from '../../../engine/pack-texts';
import { storyOf } from '../rules/stories';
import { households, type Person, type View } from '../rules/view';
import { NOBODY, type PackContent, type PackPerson } from './pack-format';

const TITLE = builtIn('gs.packs.kept', msg(/* The title of a pack that was made from a game. */ 'Our bunker'));

/** The cast and the added cards. A character without a name of their own is the player, whose pronouns stay out too. */
export function packFromGame(view: View, withoutNames: (text: string) => string): KeptGame<PackContent> {
  const personOf = ({ alias = '', pronouns = '', traits }: Person): PackPerson => {
    const invented = alias && withoutNames(alias) === alias;
    return { ...NOBODY, ...(invented && { name: alias, pronouns }), traits: traits.filter(Boolean).map(withoutNames) };
  };
  const prepper = view.characters.find(({ id }) => id === view.prepper);
  return {
    title: view.premise?.title || TITLE,
    contentNotes: view.premise?.contentNotes ?? [],
    content: {
      opening: view.premise?.opening ?? '',
      prepper: prepper ? personOf(prepper) : NOBODY,
      families: households(view).flatMap(({ family, members }) =>
        family ? [{ ...mapTexts(storyOf(family), withoutNames), members: members.map(personOf) }] : [],
      ),
      traits: [],
      cards: view.options.ownCards.map(({ title, text, prompt, quarry, ...card }, at) => ({
        ...card,
        ...mapTexts({ title, text, prompt, quarry }, withoutNames),
        id: `card-${at + 1}`,
      })),
    },
  };
}
