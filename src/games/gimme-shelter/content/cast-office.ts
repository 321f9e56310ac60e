import { msg } from '../../../engine';
import { readyCast } from './ready-cast';

export const OFFICE = readyCast('gs.office', {
  title: msg(/* The title of a pack of families. */ 'The last day at the office'),
  contentNotes: [msg(/* A content note: what may upset a player. */ 'Losing a job, and bullying at work')],
  opening: msg(
    /* Read aloud as the game begins. */ 'At nine this morning, the company dismissed its safety officer, for spending the whole party budget on a bunker under the building. At ten, the sirens began. So here you are, with your name badges on, while the person whose desk you have already shared out locks the door. There is no signal down here, and nobody is the boss. And there were other names on today’s list. Somebody in this room has it in their pocket.',
  ),
  prepper: {
    name: msg(
      /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Morgan',
    ),
    traits: [
      msg(/* A trait, for any gender. */ 'Remembers who missed each fire drill'),
      msg(/* A trait, for any gender. */ 'Makes people say “You were right” before helping'),
    ],
  },
  families: [
    {
      label: msg(/* What a family is called. */ 'The top floor'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'The director, and the assistant who knows too much',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'One signed the Prepper’s dismissal, and one typed it'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Only one of us thinks that rank still counts'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Blake',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The director: thanks people for ideas, then takes them')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Yuki',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Is learning to say no, and practises on everyone')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'Personnel'),
      relationship: msg(/* What a family’s members are to each other. */ 'We wrote the list, and one of us is on it'),
      tie: msg(/* How a family knows the Prepper. */ 'Ignored eleven warnings from the Prepper'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'One wants to tell, and one wants to burn it'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Pat',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Asks how everyone feels, and takes notes')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Eden',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Cannot look anyone in the eye')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'Sales'),
      relationship: msg(/* What a family’s members are to each other. */ 'Three rivals for one promotion'),
      tie: msg(/* How a family knows the Prepper. */ 'Did impressions of the Prepper at every party'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Suddenly the Prepper’s best friends'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Max',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Turns everything into a deal')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Rio',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Praises whoever holds the food')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Shay',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Starts a chant when losing an argument')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'Accounts'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'One took the money, and the other has noticed',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Approved the bunker as “office furniture”'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'One hopes that the records have burned'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Kim',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Works out aloud how long the food will last')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Noel',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Accuses others first')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The cleaners'),
      relationship: msg(/* What a family’s members are to each other. */ 'Old friends, split over whether to strike'),
      tie: msg(/* How a family knows the Prepper. */ 'The only ones who ate lunch with the Prepper'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'We are not cleaning this'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Adi',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Calls a vote on everything')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Luz',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Knows what everyone throws away')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Sunny',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Says yes to every task, and resents it')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The trainees'),
      relationship: msg(/* What a family’s members are to each other. */ 'Two trainees, and one is the owner’s heir'),
      tie: msg(/* How a family knows the Prepper. */ 'Were sent to carry the Prepper’s things out'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Still hoping that this is a test'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Charlie',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Volunteers before hearing the question')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Devi',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The heir: has never been refused anything')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'Computer support'),
      relationship: msg(/* What a family’s members are to each other. */ 'A couple who broke up by email this morning'),
      tie: msg(/* How a family knows the Prepper. */ 'Installed the Prepper’s siren alerts'),
      attitude: msg(
        /* How a family feels about being in the bunker. */ 'One blames a software fault, and one blames the other',
      ),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Sam',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Asks for evidence of everything')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Tal',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Speaks to their ex only through other people')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The visitors'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'A buyer, a lawyer, and a driver who is owed wages',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Met the Prepper in the corridor'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'We do not even work here'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Sidney',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The buyer: offers money for anything')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Ira',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The lawyer: finds an exception to every rule')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Jesse',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The driver: will join anyone who says please')],
        },
      ],
    },
  ],
});
