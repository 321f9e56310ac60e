import { Dices, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { sendAndClose } from '../../../../client/table';
import { Id } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { Button, Dialog, Die, Switch, t, translate, useDialog } from '../../../../ui';
import { SIZES, Sides } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { checkOffering } from '../../rules/hero-dice';
import { challengeOf, characterOf, othersThan } from '../../rules/lookup';
import type { Closable } from '../at-table';
import { FacePad } from '../parts/face-pad';
import { playerTiles } from '../parts/people';

const OFFER = { by: Id, sides: Sides };

/** On a phone, `by` is its player. Only the tablet picks who offers, and says that the roller asked. */
export function HeroOffer(props: Closable & { by?: string }): VNode {
  const { table, by } = props;
  const view = table.view.value;
  const challenge = challengeOf(view);
  const others = othersThan(view, characterOf(view, challenge.who));
  const sizes = SIZES.filter((sides) => view.heroPool.includes(sides));
  const initial = { by: by ?? others[0]?.id ?? '', sides: sizes[0] ?? 6 };
  const moment = [view.rolls, ...sizes, ...others.map(({ id }) => id)].join();
  const offer = table.draft({ key: `hero-die/${challenge.who}`, moment, fields: OFFER, initial });
  const dice = sizes.map((sides) => {
    const left = view.heroPool.filter((other) => other === sides).length;
    return {
      id: sides,
      name: t(/* Hero dice of one size. */ 'dice::{count, plural, other {# left}}', { count: left }),
      lead: <Die sides={sides} />,
    };
  });
  const [needsFace, askForFace] = useDialog<true>();
  const onClose = (): void => {
    offer.dropPicks();
    props.onClose();
  };
  const rolled = (faces?: number[]): Command => ({ type: 'offer-hero-die', ...offer.value, faces });
  const sacrifice: Command = { type: 'offer-hero-die', ...offer.value, sacrifice: true };
  if (needsFace) {
    return (
      <FacePad
        table={table}
        onClose={onClose}
        roller={offer.value.by}
        pool={[{ sides: offer.value.sides }]}
        exploding={false}
        unnamed={t('The Hero die')}
        command={rolled}
      />
    );
  }
  const closed = checkOffering(view)?.reason;
  return (
    <Dialog
      title={t('Offer a Hero die')}
      onClose={onClose}
      actions={
        <>
          <Button big icon={Skull} blocked={whyNot(view, sacrifice)} onPress={() => sendAndClose(props, sacrifice)}>
            {t('Heroic Sacrifice')}
          </Button>
          <Button
            kind="main"
            icon={Dices}
            blocked={closed}
            onPress={() => (challenge.realDice ? askForFace(true) : sendAndClose(props, rolled()))}
          >
            {t(/* The Hero die. */ 'Roll it')}
          </Button>
        </>
      }
    >
      <p class="muted">
        {t(
          'Rolled, its face is that many scores. Unrolled, it turns a Death into a Heroic Sacrifice: the Need is met, with one Boon.',
        )}
      </p>
      {closed ? (
        <b>{translate(closed)}</b>
      ) : (
        <>
          {!by && (
            <Picks label={t('Which player offers it?')} among={playerTiles(view, others)} {...bind(offer, 'by')} />
          )}
          <Picks label={t('Which die?')} class="tiles" among={dice} {...bind(offer, 'sides')} />
        </>
      )}
      {!by && (
        <Switch
          on={challenge.heroAsked}
          detail={t('A Hero die that was asked for is forfeit.')}
          blocked={challenge.hero && closed}
          onChange={(asked) => table.send({ type: 'mark-asked', asked })}
        >
          {t(/* The roller asked for a Hero die. */ 'They asked')}
        </Switch>
      )}
    </Dialog>
  );
}
