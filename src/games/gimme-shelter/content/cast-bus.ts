import { msg } from '../../../engine';
import { readyCast } from './ready-cast';

export const BUS = readyCast('gs.bus', {
  title: msg(/* The title of a pack of families. */ 'The night bus'),
  contentNotes: [msg(/* A content note: what may upset a player. */ 'Arrest, and relatives left outside')],
  opening: msg(
    /* Read aloud as the game begins. */ 'At ten past three, every phone on the night bus screamed at once, and then lost its signal. The driver stopped at the only light for fifty kilometres: a fuel station, where someone stood waiting beside an open hatch. Those of you at the back saw a flash behind the hills. Those at the front say it was lightning. Now you are down the ladder, among strangers. There is a bed made up for each of you. Exactly one each.',
  ),
  prepper: {
    name: msg(
      /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Marion',
    ),
    traits: [
      msg(/* A trait, for any gender. */ 'Has been alone for years, and dreads anyone leaving'),
      msg(/* A trait, for any gender. */ 'Answers hard questions with “All in good time”'),
    ],
  },
  families: [
    {
      label: msg(/* What a family is called. */ 'The drivers'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'Two drivers: one braked, and one wanted to go on',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Buy coffee from the Prepper every night'),
      attitude: msg(
        /* How a family feels about being in the bunker. */ 'Responsible for everyone, and unable to agree',
      ),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Chris',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Counts the passengers, again and again')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Andy',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Announces how late we are')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The handcuffs'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'An officer, and a prisoner who saved the officer’s life',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'The Prepper has taken our key'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Does the law still apply down here?'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Lee',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The officer: questions everyone like a suspect')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Ziggy',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The prisoner: is kind to all, and asks small favours')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The funeral party'),
      relationship: msg(/* What a family’s members are to each other. */ 'Siblings, and only one nursed our mother'),
      tie: msg(/* How a family knows the Prepper. */ 'The Prepper knew her, and will not say how'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Two want to go on, and one is done with duty'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Cam',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Looks after everyone, and keeps count')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Dani',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Solves problems with big promises')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Val',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Laughs at the worst moments')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The runaways'),
      relationship: msg(/* What a family’s members are to each other. */ 'Off to marry, three weeks after we met'),
      tie: msg(/* How a family knows the Prepper. */ 'Gave the Prepper false names'),
      attitude: msg(
        /* How a family feels about being in the bunker. */ 'One finds it romantic, and one wants to go home',
      ),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Rory',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Says “we” about every opinion')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Noa',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Asks strangers for advice about love')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The team'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'A captain, a star, and the one who lost us the final',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'The Prepper bet on us'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'We stick together, if the captain says so'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Jordan',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The captain: gives a speech at every setback')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Taylor',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The star: expects a larger share')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Nat',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Will take any risk to be forgiven')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The new parents'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'A couple, on our first night away from the baby',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'The Prepper pulled us off the road'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'One must go now, and one must keep us alive'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Micah',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Listens at the door, and asks for silence')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Sage',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Begs everyone for a reason to stay')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The scientists'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'A professor, and a student whose work was stolen',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Once called the Prepper a fool, in print'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'We both saw the flash, and disagree'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Gabi',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The professor: is certain, and changes theory daily')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Jin',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The student: corrects people in a whisper')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The pilgrims'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'A prophet, a believer, and a doubter who paid the fares',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Think that the Prepper was sent to us'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'We predicted this, but for next week'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Indra',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The prophet: finds a sign in everything')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Ollie',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The believer: recruits anyone who looks sad')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Uri',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The doubter: asks what happens next')],
        },
      ],
    },
  ],
});
