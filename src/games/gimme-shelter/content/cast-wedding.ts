import { msg } from '../../../engine';
import { readyCast } from './ready-cast';

export const WEDDING = readyCast('gs.wedding', {
  title: msg(/* The title of a pack of families. */ 'The wedding'),
  contentNotes: [msg(/* A content note: what may upset a player. */ 'Family quarrels, debt and broken promises')],
  opening: msg(
    /* Read aloud as the game begins. */ 'One of you had said “I do”. The other had just taken a breath, a rather long one, when the sirens began. Now two families who met on Thursday are under a barn, in their best clothes, with the relative whom nobody wanted to invite. The cake is still up there. So is the person who can make it legal. The door is locked, and in the silence somebody asks: “Well? What were you going to say?”',
  ),
  prepper: {
    name: msg(
      /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Augie',
    ),
    traits: [
      msg(/* A trait, for any gender. */ 'Was seated at the worst table, and remembers it'),
      msg(/* A trait, for any gender. */ 'Calls everyone “family”, especially when saying no'),
    ],
  },
  families: [
    {
      label: msg(/* What a family is called. */ 'The couple'),
      relationship: msg(/* What a family’s members are to each other. */ 'Half married: only one of us has said yes'),
      tie: msg(/* How a family knows the Prepper. */ 'Borrowed the Prepper’s barn for the day'),
      attitude: msg(
        /* How a family feels about being in the bunker. */ 'One wants to finish the vows, and one wants time',
      ),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Robin',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Asks everyone whether it counts')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Sasha',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Changes the subject, and stands near the door')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The parents who paid'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'Parents of one of the couple, secretly divorced',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Tried to keep the Prepper off the guest list'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Smiling until it hurts'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Marlo',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Tells everyone what everything cost')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Quinn',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Makes peace by promising things to both sides')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The other side'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'The new in-laws, and the grandparent who owns it all',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Offered to buy this farm, and were refused'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Two of us obey the third, so far'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Ren',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The grandparent: rewrites the will out loud')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Dana',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Agrees with whoever is richest')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Lou',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Is one insult away from saying everything')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The witnesses'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'Best friends, and one hoped the wedding would fail',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Helped the Prepper to carry boxes, and looked inside'),
      attitude: msg(
        /* How a family feels about being in the bunker. */ 'One sees a disaster, and one sees a second chance',
      ),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Jamie',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Keeps trying to give the speech')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Ari',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Comforts people a little too eagerly')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The band'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'A trio, whose singer has secretly signed a solo deal',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Were promised dinner by the Prepper'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Nobody is paid, so nobody is in charge of us'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Nikita',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The singer: turns every vote into a performance')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Jo',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Demands exactly equal shares')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Paz',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Drums on things, and repeats what others whisper')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The cooks'),
      relationship: msg(
        /* What a family’s members are to each other. */ 'A chef, and the assistant who does the real work',
      ),
      tie: msg(/* How a family knows the Prepper. */ 'Have seen the Prepper’s kitchen, and have concerns'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'We should run the store, but which of us?'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Camille',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The chef: reviews every meal')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Minh',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Quietly trades favours for food')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The uninvited'),
      relationship: msg(/* What a family’s members are to each other. */ 'Partners in crime, and one wants to confess'),
      tie: msg(/* How a family knows the Prepper. */ 'Told the Prepper that we are cousins'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Afraid of any question about the family'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Frankie',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Invents shared memories with everyone')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Sol',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Feels guilty, and gives things away')],
        },
      ],
    },
    {
      label: msg(/* What a family is called. */ 'The cousins'),
      relationship: msg(/* What a family’s members are to each other. */ 'Three heirs to one house'),
      tie: msg(/* How a family knows the Prepper. */ 'Each told the Prepper to trust neither of the others'),
      attitude: msg(/* How a family feels about being in the bunker. */ 'Nobody leaves while the other two stay'),
      members: [
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Alex',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The eldest: counts heads and gives orders')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Toni',
          ),
          traits: [msg(/* A trait, for any gender. */ 'Forms a new alliance every day')],
        },
        {
          name: msg(
            /* A character’s name, for a player of any gender. It may be replaced by one that suits the language. */ 'Billie',
          ),
          traits: [msg(/* A trait, for any gender. */ 'The youngest, at thirty: does the opposite')],
        },
      ],
    },
  ],
});
