import { type Glossary, msg } from '../../../engine';

export const GLOSSARY: Glossary = {
  ammo: {
    term: msg('Ammo'),
    meaning: msg('What makes a gun fire. Each shot spends 1. Only whoever holds it knows how much there is.'),
    topic: 'force',
  },
  'closed-books': {
    term: msg('Closed books'),
    meaning: msg('An option: only the controller knows what the store holds.'),
    topic: 'pockets',
  },
  controller: {
    term: msg('Controller'),
    meaning: msg('Whoever runs the store, and so decides who eats. It is the Prepper at first.'),
    topic: 'power',
  },
  disaster: {
    term: msg('Disaster'),
    meaning: msg('A face-down card. Red means that the catastrophe is real, and black that it never happened.'),
    topic: 'deal',
  },
  duration: {
    term: msg('Duration'),
    meaning: msg(
      'A face-down card: how many days it stays deadly outside, if the disaster is real. The Prepper may look at it.',
    ),
    topic: 'deal',
  },
  event: {
    term: msg('Event card'),
    meaning: msg('Something that happens in the bunker. One is drawn each night.'),
    topic: 'events',
  },
  exile: {
    term: msg('noun::Exile'),
    meaning: msg('Being put out of the bunker by the others. Nobody comes back in.'),
    topic: 'door',
  },
  family: {
    term: msg('Family'),
    meaning: msg('Two or three guests who arrive together and share a past.'),
    topic: 'setup',
  },
  guest: {
    term: msg('Guest'),
    meaning: msg('Anyone but the Prepper.'),
    topic: 'setup',
  },
  harm: {
    term: msg('noun::Harm'),
    meaning: msg(
      'What hunger, a gunshot or some event cards do. It makes you Unwell, or kills you if you already are and the room agrees.',
    ),
    topic: 'harm',
  },
  held: {
    term: msg('Held'),
    meaning: msg('Restrained by others. You cannot leave, fire a gun, or seize or run the store.'),
    topic: 'force',
  },
  'marked-ration': {
    term: msg('Marked ration'),
    meaning: msg('Food that has gone bad. It feeds whoever eats it, and harms them.'),
    topic: 'rations',
  },
  medicine: {
    term: msg('Medicine'),
    meaning: msg('One makes an Unwell person well again. Nothing else does.'),
    topic: 'harm',
  },
  pill: {
    term: msg('Poison pill'),
    meaning: msg('The Prepper’s right, once, to wreck supplies on falling Unwell or losing the store.'),
    topic: 'pill',
  },
  pocket: {
    term: msg('Pocket'),
    meaning: msg('The supplies that one person carries in secret.'),
    topic: 'pockets',
  },
  prepper: {
    term: msg('Prepper'),
    meaning: msg('The owner of the bunker, who is sure that the disaster is real.'),
    topic: 'setup',
  },
  'private-look': {
    term: msg('Private look'),
    meaning: msg('A turn alone with the tablet, to see your secrets and act on them.'),
    topic: 'pockets',
  },
  ration: {
    term: msg('Ration'),
    meaning: msg('The food that one person needs each night: 1, or 2 with a stomach bug.'),
    topic: 'rations',
  },
  siren: {
    term: msg('Siren'),
    meaning: msg('The sound that ends a day. Each one that you hear inside counts towards the Duration.'),
    topic: 'day',
  },
  store: {
    term: msg('noun::Store'),
    meaning: msg('The bunker’s shared food, medicine and ammo.'),
    topic: 'pockets',
  },
  unwell: {
    term: msg('Unwell'),
    meaning: msg('Harmed once. You need help to get about, cannot hold anyone, and may die of the next harm.'),
    topic: 'harm',
  },
  vote: {
    term: msg('noun::Vote'),
    meaning: msg('A show of hands by everyone alive inside. It passes with more for than against.'),
    topic: 'power',
  },
};
