import type { VNode } from 'preact';
import { type Message, msg } from '../../../../engine';
import { Box } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { t, translate } from '../../../../ui';
import { ABOUT } from '../../about';

const FATES = [
  [msg(/* The colour of a playing card. */ 'Black'), msg('Any number'), msg('You live. It was a false alarm.')],
  [
    msg(/* The colour of a playing card. */ 'Red'),
    msg('As many as the Duration, or more'),
    msg('You live, in a changed world.'),
  ],
  [msg(/* The colour of a playing card. */ 'Red'), msg('Fewer than the Duration'), msg('You die, just past the door.')],
] as const;

const ALLOWED = [
  msg('Make one wordless noise as you go. It may hint at your fate.'),
  msg('Make noises from out here, seldom, and never with a plain meaning.'),
  msg('Leave noises on the tablet for later days: tap your name, then “Noises for later”.'),
  msg('Watch, or take a break. Come back for the two cards.'),
  msg('Do not speak in character, go back in, or tell anyone inside what you saw.'),
];

const IDEAS = [
  msg('Knock three times. Next day, knock twice.'),
  msg('Drag a chair slowly past the door.'),
  msg('Drum your nails on the wall: rain, or ash?'),
  msg('Try the handle once, gently.'),
  msg('Cough, far off. Or was it a laugh?'),
  msg('Crumple paper: a fire, or a picnic?'),
];

function Points({ points }: { points: Message[] }): VNode {
  return (
    <ul>
      {points.map((point, at) => (
        <li key={at}>{translate(point)}</li>
      ))}
    </ul>
  );
}

/** The same for every game, so it can hang where anyone may read it. */
export function DoorSheet(): VNode {
  return (
    <TitledPage game={ABOUT} title={t('You are outside')} class="gs-door-sheet">
      <Box title={t('Your fate')} hint={t('Look at both cards, and keep a straight face.')}>
        <table>
          <thead>
            <tr>
              <th>{t('Disaster')}</th>
              <th>{t('Days that passed while you were inside')}</th>
              <th>{t('Your fate')}</th>
            </tr>
          </thead>
          <tbody>
            {FATES.map((row, at) => (
              <tr key={at}>
                {row.map((cell, column) => (
                  <td key={column}>{translate(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          {t(
            'A day passes at its siren, or when it is skipped. On the Duration card, an ace is 1 and a picture is 10.',
          )}
        </p>
      </Box>
      <Box title={t('What you may do')}>
        <Points points={ALLOWED} />
      </Box>
      <Box title={t('Ideas for noises')} hint={t('A good one starts an argument.')}>
        <Points points={IDEAS} />
      </Box>
    </TitledPage>
  );
}
