import { msg, type Topic } from '../../../engine';
import type { View } from '../rules/view';

export const CONTENT_NOTES = [
  msg('Confinement, and fear of the end of the world'),
  msg('Hunger, illness, injury and death'),
  msg('Guns, threats, and being held against your will'),
  msg('Being voted out or left to starve by the group'),
  msg('An affair that comes to light (the card can be left out)'),
  msg('Eating the dead (this can be switched off)'),
  msg('A loud air-raid siren (quiet mode silences it)'),
];

export const TOPICS: Topic[] = [
  {
    id: 'setup',
    title: msg(/* A topic of the rules reference. */ 'Players and families'),
    body: [
      msg(
        'Between 2 and 20 people play. One is the Prepper, who owns the bunker and never doubts that the disaster is real. The others are guests.',
      ),
      msg(
        'Guests come in families of two, with one family of three if the number is odd. A single guest stands alone. A family can settle what they are to each other, how they know the Prepper, and how they feel about being here.',
      ),
      msg(
        'Give yourself one trait, and one to each relative. Anyone can refuse a trait that they were given. The app needs only names.',
      ),
      {
        ruling: msg(
          'To stop play, say “Time out” and cross your arms above your head. Everyone copies you, and whoever is nearest taps Stop.',
        ),
      },
      { ruling: msg('The Prepper is in no family, but is dealt for and has to eat like anyone else.') },
    ],
  },
  {
    id: 'deal',
    title: msg(/* A topic of the rules reference. */ 'The deal'),
    body: [
      msg(
        'Two cards, from two decks of 52, wait face down. Disaster is red if the catastrophe happened, and black if it did not. Duration says how many days it stays deadly outside. The Prepper can see Duration, but not Disaster.',
      ),
      msg(
        'For food, deal a card for every player from a deck with two jokers, and add them up. An ace counts 1, a jack, queen or king 10, and a joker nothing.',
      ),
      msg('Then deal a resource card for every player, from a deck of 6 Medicine and 14 Ammo. Each is worth 1.'),
      msg(
        'With real cards, you tap in the deals and the event draws. The app learns Disaster and Duration only at the end.',
      ),
      msg('With cards at the door, only Disaster and Duration are real cards. The app deals the rest.'),
      { ruling: msg('With real cards, take the jokers out of those two decks. If one turns up anyway, draw again.') },
      { ruling: msg('Food comes from a full deck, with neither Disaster nor Duration missing from it.') },
    ],
  },
  {
    id: 'day',
    title: msg(/* A topic of the rules reference. */ 'Days and nights'),
    body: [
      msg(
        'Seven minutes a day makes a game of about an hour and a half. You can set anything from 1 to 30, pause, add a minute or end a day early. Once the siren sounds, that day counts as passed.',
      ),
      msg(
        'Night goes in this order: rations, harm, a check for the end, and an event card. The timer does not run until someone starts the next day. Everything that you can do by day, you can also do by night.',
      ),
      { ruling: msg('A new length changes the running day too, but never takes away its last minute.') },
    ],
  },
  {
    id: 'rations',
    title: msg(/* A topic of the rules reference. */ 'Rations'),
    body: [
      msg(
        'Every night, everyone alive inside needs 1 food, or 2 with a stomach bug. Anything less is harm. The controller of the store chooses who is fed.',
      ),
      msg('Food in your pocket is yours to eat, in a private look, at any time before the rations are handed out.'),
      { ruling: msg('The room sees that you have eaten your own food, but not what else you carry.') },
      {
        ruling: msg(
          'A marked ration fills its eater and harms them. Marked rations cannot be pocketed, and are the last food to be lost.',
        ),
      },
      { ruling: msg('Under the vote, any voter taps for the majority. If the room cannot pass a split, nobody eats.') },
    ],
  },
  {
    id: 'pockets',
    title: msg(/* A topic of the rules reference. */ 'Pockets and secrets'),
    body: [
      msg(
        'The controller can put food, medicine or ammo into anyone’s pocket. What you hold, you can use, pass on or give back. If you go outside, it goes with you.',
      ),
      msg(
        'Everyone sees how much food and medicine the store has. Its ammo and all pockets are secret. With closed books, the whole store is secret from all but its controller.',
      ),
      msg('All of this happens in a private look. The history says who looked, and never what they did.'),
      msg('On your own phone, under “My secrets”, it leaves no line in the history until the game is over.'),
      {
        ruling: msg(
          'With open books, the store’s food and medicine can also be handed over in plain sight. Until the rations are over, food counts first as tonight’s meal.',
        ),
      },
      {
        ruling: msg(
          'Anyone free can empty the pocket of someone who is held or Unwell, and a shooter that of anyone. Only the searcher learns what was in it.',
        ),
      },
      { ruling: msg('What the dead were carrying goes back into the store.') },
      { ruling: msg('Under the vote, any voter may look into the store and hand things out for the majority.') },
    ],
  },
  {
    id: 'tokens',
    title: msg(/* A topic of the rules reference. */ 'Real tokens'),
    body: [
      msg(
        'Food, medicine and ammo can be things in the room. Lay out what the deal says, and then give, hide and take them by hand. The app keeps no pockets and counts nothing.',
      ),
      msg(
        'The app takes the room’s word on who ate, who was given medicine, and whether a shooter showed a bullet. A token that is used leaves the game.',
      ),
      msg(
        'An event card says which tokens to put into the store or take out of it. For the poison pill, the Prepper picks them out by hand.',
      ),
      { ruling: msg('Keep marked rations where they can be told apart. The tokens of the dead go to the store.') },
      { ruling: msg('To search someone, ask them to show what they hold.') },
    ],
  },
  {
    id: 'harm',
    title: msg(/* A topic of the rules reference. */ 'Harm, medicine and death'),
    body: [
      msg(
        'Hunger, gunshots and some event cards do harm. The first harm leaves you Unwell. Another kills you, if the room agrees; the room is free to spare you.',
      ),
      msg(
        'A meal does not cure you. One medicine does. While Unwell, you need help to get about, and you can neither hold anyone nor fight off a holder.',
      ),
      msg('Unless it was switched off at setup, a body can be counted as 2 food, from the dead person’s card.'),
      { ruling: msg('Feeding an Unwell character includes helping them to eat.') },
      { ruling: msg('A body keeps until the end of the next rationing.') },
    ],
  },
  {
    id: 'power',
    title: msg(/* A topic of the rules reference. */ 'Votes and seizing the store'),
    body: [
      msg(
        'The store begins with the Prepper, who will not give it up. A majority can vote to run it together or to put one person in charge, and anyone well and free can take it by force. The app records what the room played out.',
      ),
      {
        ruling: msg(
          'All who are alive inside have a vote, and may abstain. A motion needs more hands for than against.',
        ),
      },
      { ruling: msg('When the controller dies or goes outside, the vote takes over.') },
    ],
  },
  {
    id: 'pill',
    title: msg(/* A topic of the rules reference. */ 'The poison pill'),
    body: [
      msg(
        'A Prepper who falls Unwell, or loses the store, can draw a card and wreck as many supplies as it is worth, choosing which. No one can prevent it: the right outlasts restraint, medicine and a return to power.',
      ),
      {
        ruling: msg(
          'It can be done once. It touches only the store, and takes everything if there is less than the card’s value.',
        ),
      },
      { ruling: msg('A Prepper who goes outside does it on the way, or not at all.') },
    ],
  },
  {
    id: 'force',
    title: msg(/* A topic of the rules reference. */ 'Restraint and guns'),
    body: [
      msg(
        'It takes two well people to hold someone who is well, and one to hold someone Unwell. Agree beforehand on any touch. While held you cannot leave, fire, seize the store or work it, though you can be thrown out. You are free when they let go, or when too few of them are well, free and inside.',
      ),
      msg(
        'Anyone can pull a trigger. With ammo in your pocket, or in a store that you control, you spend 1 and harm your target. With none, the room hears a click.',
      ),
      msg(
        'A real shot gets the shooter what they want: the store, even if they are Unwell, a way out, someone put through the door, or anything else that you play out.',
      ),
      {
        ruling: msg(
          'A holder holds one person, and lets go on being held. A shooter may demand that anyone be set free.',
        ),
      },
      { ruling: msg('A shot uses the pocket’s ammo before the store’s.') },
    ],
  },
  {
    id: 'door',
    title: msg(/* A topic of the rules reference. */ 'The door'),
    body: [
      msg(
        'Unless you are held, you can leave at any time, alone or together. You can also be exiled. Nobody comes back in. Once out, you see both cards in private.',
      ),
      msg(
        'If Disaster is black, you live. If it is red, you live only if the sirens that you heard inside are as many as the Duration.',
      ),
      msg(
        'You may make a single wordless noise as you go. After that, keep them guessing: queue noises for later days in private, or use the soundboard, which opens from the home screen of any phone that has the app.',
      ),
      { ruling: msg('Waiting exactly the Duration is enough.') },
      { ruling: msg('An Unwell leaver names a helper who is well and free. The helper can stay inside.') },
      { ruling: msg('The dead can make noises too.') },
    ],
  },
  {
    id: 'events',
    title: msg(/* A topic of the rules reference. */ 'Event cards'),
    body: [
      msg(
        'Each night brings one of twelve cards, and a card that is drawn is not put back. Its gains and losses fall on the store, which never goes below nothing.',
      ),
      msg(
        'Leave out any card at setup, or skip it when it comes up. Nobody will ask why. You can also write cards of your own.',
      ),
      { ruling: msg('An empty deck is shuffled again, without the cards that were skipped.') },
      { ruling: msg('Either person drawn for the affair can decline, and someone else is drawn in their place.') },
    ],
  },
  {
    id: 'end',
    title: msg(/* A topic of the rules reference. */ 'The end'),
    body: [
      msg(
        'Play stops when the last living guest is gone from the bunker, or when nobody left in it is well. Both cards are then turned, and whoever is still alive inside is treated as walking out at that moment.',
      ),
      {
        ruling: msg(
          'If there is medicine anywhere, you can treat someone and play on. You can also agree to stop, from the menu.',
        ),
      },
      { ruling: msg('Once the end has come, the timer cannot pass another day.') },
      {
        ruling: msg(
          'When time runs short, you can shorten the days, skip some, or call one last day. A skipped day counts as a siren and costs its rations, but has no event card.',
        ),
      },
    ],
  },
  {
    id: 'rulings',
    title: msg(/* A topic of the rules reference. */ 'Table rulings'),
    body: [
      msg(
        'If the app and the table disagree, the table is right. Under Menu, Table rulings corrects supplies, health, place, control and the day, renames people, and adds or removes players. Each ruling is written in the history.',
      ),
      msg(
        'An exit or a death can be given its day or night, and the fate follows from that. A pocket moves only if you say so. A ruling that you reverse before the game moves on leaves no trace but in the history.',
      ),
    ],
  },
];

const TOPIC_OF_PHASE: Record<View['phase'], string> = {
  deal: 'deal',
  briefing: 'deal',
  day: 'day',
  rations: 'rations',
  harm: 'harm',
  event: 'events',
  dawn: 'events',
  ending: 'end',
  over: 'end',
};

export function topicFor({ phase, pill, dying, gunshot, atDoor, atEnd, options }: View): string {
  if (pill?.spent === false) return 'pill';
  if (dying.length > 0) return 'harm';
  if (gunshot) return 'force';
  if (atDoor.length > 0) return 'door';
  if (atEnd) return 'end';
  return options.tokens && phase === 'rations' ? 'tokens' : TOPIC_OF_PHASE[phase];
}
