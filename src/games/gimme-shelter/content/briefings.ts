import { type Message, msg, type Phrase, sentences } from '../../../engine';
import { fateCardsAreReal, type Options } from '../rules/fields';

export interface Point {
  heading: Message;
  text: Phrase;
}

function theBunker(prepper: string, { dayMinutes: minutes, tokens, closedBooks }: Options): Point[] {
  return [
    {
      heading: msg(/* A heading in the briefing. */ 'The sirens'),
      text: msg(
        'An hour ago, every siren in town began to wail. {prepper} had a bunker and a plan, so here you all are. Nobody has seen what happened up there. Perhaps nothing did.',
        { prepper },
      ),
    },
    {
      heading: msg(/* A heading in the briefing. */ 'Hunger and harm'),
      text: msg(
        'A day lasts {minutes, plural, one {# minute} other {# minutes}}. Then you each need one food, and we draw an event. Go hungry or get shot, and you are Unwell: you need help to move, eat or leave, and cannot fight. Medicine cures you. A second harm may kill you.',
        { minutes },
      ),
    },
    {
      heading: msg(/* A heading in the briefing. */ 'Who decides'),
      text: sentences(
        msg(
          '{prepper} runs the store, until you vote otherwise or someone takes it by force. An overthrown or Unwell Prepper may wreck supplies.',
          { prepper },
        ),
        tokens
          ? msg('Supplies are tokens. Pass them, trade them or hide them, without the tablet.')
          : msg('What you are given stays in a secret pocket, on the tablet.'),
        closedBooks && msg('Only whoever runs the store may count it.'),
      ),
    },
    {
      heading: msg(/* A heading in the briefing. */ 'Hands and guns'),
      text: sentences(
        msg(
          'Two of you can hold a third, with just a hand on the shoulder. There are guns for all but few bullets, so anyone can bluff.',
        ),
        tokens ? msg('To shoot, show a bullet and give it up.') : msg('To shoot, spend a bullet on the tablet.'),
        msg('Your target is harmed, everyone freezes, and you get your way in that dispute.'),
      ),
    },
  ];
}

function theDoor(prepper: string, options: Options): Point[] {
  return [
    {
      heading: msg(/* A heading in the briefing. */ 'Two cards'),
      text: sentences(
        fateCardsAreReal(options)
          ? msg('Two cards lie face down outside the door.')
          : msg('The tablet hides two cards.'),
        msg(
          'Disaster says whether it was real, and nobody here knows. Duration says how many days it stays deadly, from 1 to 10. Only {prepper} knows that, and may lie.',
          { prepper },
        ),
      ),
    },
    {
      heading: msg(/* A heading in the briefing. */ 'Walking out'),
      text: msg(
        'Leave when you like, unless held. You see both cards, and never come back. After a false alarm, you live. If it was real, you live only if you waited long enough. Then you fall silent: no words, only noises through the door.',
      ),
    },
    {
      heading: msg(/* A heading in the briefing. */ 'How it ends'),
      text: msg(
        'The game ends when no living guest is inside, or nobody inside is well. We turn both cards, and whoever is still inside walks out. If you live, you win.',
      ),
    },
    {
      heading: msg(/* A heading in the briefing. */ 'To stop, for real'),
      text: msg(
        'If anything gets too much, say “Time out” and cross your arms above your head. Everyone copies you and goes quiet, and whoever is nearest taps Stop. Nobody asks why. Let us try that now. And always ask before you touch anyone.',
      ),
    },
  ];
}

/** Two pages, of about a minute each when read aloud. */
export function briefingFor(prepper: string, options: Options, opening?: string): Point[][] {
  const story = opening ? [[{ heading: msg(/* A heading in the briefing. */ 'How it begins'), text: opening }]] : [];
  return [...story, theBunker(prepper, options), theDoor(prepper, options)];
}

/** For whoever sets up the room. */
export function roomAdvice(options: Options): Message[] {
  return [
    msg('Stand the tablet where everyone can see the timer, plugged in and loud. Warn the neighbours about the siren.'),
    msg(
      'Set out about half as many chairs as people, and keep one for anyone who needs it. Keep each family together.',
    ),
    msg('Choose a door, or mark one with tape. Put chairs beyond it, close enough to hear. Keep real exits clear.'),
    ...(fateCardsAreReal(options)
      ? [msg('Put Disaster and Duration on a table beyond the door, labelled, and out of sight from inside.')]
      : []),
    options.tokens
      ? msg('Keep the tokens in a box with a lid. Bullets should be small enough to hide in a fist.')
      : msg('Leave a corner free, where one person can look at the tablet unseen.'),
    msg(
      'Blankets, cans and a lamp make a bunker. A pointed finger is a gun: bring a prop only if the venue allows it.',
    ),
  ];
}

export const PREPPER_BRIEFING = [
  msg(
    'You are always certain that it happened. Others may doubt; you never do. Tell them the Duration, or lie, or say nothing.',
  ),
  msg('You never give up the store willingly. Share it out as you see fit, and arm those whom you trust.'),
  msg('If you fall Unwell or lose control, you have the poison pill: once, you may wreck part of the store.'),
];

export const DEBRIEF = [
  msg('Say your own name, and one way in which you are not your character.'),
  msg('When did you first stop trusting the Prepper, or start?'),
  msg('What did you agree to that you would not have expected?'),
  msg('Who had the real power, and where did it come from?'),
  msg('Is anything from the game still troubling you?'),
];
