import { type Message, msg, sentences } from '../../../engine';
import { doomLimit } from '../rules/seats';
import type { View } from '../rules/view';
import { OPTION_NAMES } from './terms';

export interface BriefingPage {
  id: 'roles' | 'outcomes' | 'clock' | 'winning' | 'hero' | 'care' | 'options';
  title: Message;
  paragraphs: Message[];
}

/** What this table has switched on. The Long Clock needs no word here, as the Clock's own page has its number. */
function variants({ mode, options }: View): Message[] {
  const chosen = options.filter((option) => option !== 'long-clock').map((option) => OPTION_NAMES[option]);
  const hardcore = msg(
    'This is Hardcore. Your Fear makes Dangers harder, and minutes buy no Assets. Each time the Clock runs out, one of us must Blitz a Code Red or die.',
  );
  return [
    ...(mode === 'hardcore' ? [hardcore] : []),
    ...chosen.map(({ name, changes }) => msg('{option}: {changes}', { option: name, changes })),
  ];
}

/** About two minutes of reading aloud, for the rules that this table plays by. */
export function briefingFor(view: View): BriefingPage[] {
  const { clockStart, assetsForMinutes, newCharacters } = view.ruleSet;
  const pages: BriefingPage[] = [
    {
      id: 'roles',
      title: msg('No game master'),
      paragraphs: [
        msg(
          'We tell a disaster story together. Each of us plays one character, whose Assets are the dice on their card.',
        ),
        msg('Anyone can start a scene. Anyone can put someone else’s character in danger.'),
        newCharacters
          ? msg('If your character dies, you may bring in a new one.')
          : msg('If your character dies, you play on, and endanger the rest.'),
      ],
    },
    {
      id: 'outcomes',
      title: msg('Every roll can kill you'),
      paragraphs: [
        msg('A Challenge is a Need, which you must get done, and the Dangers in your way.'),
        msg('Roll a free d6, plus Assets that fit. Each 4 or more beats one Danger.'),
        msg('Beat them all: a Blitz. Beat some: a Skate, and you get through at a cost. Beat none, and you die.'),
      ],
    },
    {
      id: 'clock',
      title: msg('The Clock and Tension'),
      paragraphs: [
        sentences(
          msg('The Clock holds {minutes, plural, one {# story minute} other {# story minutes}}.', {
            minutes: clockStart,
          }),
          assetsForMinutes ? msg('Bad rolls use them up, and so does buying an Asset.') : msg('Bad rolls use them up.'),
        ),
        msg('At zero, Tension rises, Challenges get harder, and the Clock starts again.'),
        msg('If Tension passes {limit}, or everyone dies, we all lose.', { limit: doomLimit(view) }),
      ],
    },
    {
      id: 'winning',
      title: msg('How we win'),
      paragraphs: [
        msg('Each time the Clock runs out, we roll to find a way out: a Survival Option.'),
        msg('Clear at least half of its Obstacles, then pass a final Challenge. Each Obstacle left costs one life.'),
        msg('If anyone survives, we all win. For a full win, achieve your Goals first.'),
      ],
    },
    {
      id: 'hero',
      title: msg('Never ask for a Hero die'),
      paragraphs: [
        msg('After a roll, another player may give you a die from the Hero Pool. It can save your life.'),
        msg('If you ask for it, you cannot have it.'),
      ],
    },
    { id: 'options', title: msg('At this table'), paragraphs: variants(view) },
    {
      id: 'care',
      title: msg('Tell it well, and take care'),
      paragraphs: [
        msg(
          'Whoever rolled picks someone to tell what happens. If you are stuck for words, use one of these five themes.',
        ),
        msg(
          'And if the story goes somewhere you do not want, tap Stop, at the top. Anyone can, at any time. Nobody will ask why.',
        ),
      ],
    },
  ];
  return pages.filter(({ paragraphs }) => paragraphs.length > 0);
}
