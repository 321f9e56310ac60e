import './screens.css';
import { useSignal } from '@preact/signals';
import { Monitor, Smartphone, Stethoscope, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ROOM_CODE_LENGTH } from '../../engine/relay';
import { isSameBuild } from '../../engine/release';
import { Button } from '../../ui/button';
import { Confirm, Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/notices';
import { t, translate } from '../../ui/translate';
import { hashOf } from '../routes';
import { ALL_WELL, diagnose } from './diagnosis';
import { addressForPhones } from './find-relay';
import type { Hosting } from './hosting';
import { Knocks } from './knocks';
import type { MoreScreens } from './more-screens';
import { QrCode } from './qr-code';

function Seats({ hosting }: { hosting: Hosting }): VNode {
  const { seats, displays } = hosting.guests.attendance.value;
  const taken = seats.filter(({ phone }) => phone);
  return (
    <section class="stack">
      <h3 class="eyebrow">{t('Phones: {taken} of {seats}', { taken: taken.length, seats: seats.length })}</h3>
      <ul class="tiles screens-seats">
        {taken.map(({ id, name, phone }) => (
          <li key={id}>
            <p>
              <bdi class="one-line">{translate(name)}</bdi>{' '}
              <small class={phone === 'connected' ? 'good' : 'harm'}>
                {phone === 'connected' ? t('Connected') : t('Not connected')}
              </small>
            </p>
            <Button
              kind="ghost"
              icon={X}
              aria-label={t('Free the seat of {name}', { name })}
              onPress={() => hosting.guests.free(id)}
            />
          </li>
        ))}
        {displays > 0 && (
          <li>
            <p>
              <b>{t('{displays, plural, one {# display} other {# displays}}', { displays })}</b>{' '}
              <small class="good">{t('Connected')}</small>
            </p>
            <Button kind="ghost" icon={X} aria-label={t('Shut the displays out')} onPress={hosting.freeDisplays} />
          </li>
        )}
      </ul>
      <p class="muted">{t('Anyone without a phone uses this tablet, as before.')}</p>
    </section>
  );
}

function Ways({ hosting, checked }: { hosting: Hosting; checked: boolean }): VNode {
  const finding = hosting.finding.value;
  const relay = hosting.relay.value;
  if (!finding || (typeof finding === 'object' && relay.is === 'connecting')) {
    return <p class="muted">{t('Looking for the relay…')}</p>;
  }
  const page = new URL(location.href);
  const code = relay.room?.slice(0, ROOM_CODE_LENGTH);
  const join =
    code && typeof finding === 'object' && addressForPhones(finding, page) + hashOf({ page: 'join', id: code });
  const display = hashOf({ page: 'display', id: [hosting.displayToken.value, code].filter(Boolean).join('.') });
  const release = import.meta.env.RELEASE;
  const trouble = diagnose(finding, relay, page, release);
  // Having no relay within reach of phones is how most tables play, so it is no alarm.
  const isFault =
    typeof finding === 'object' ? relay.is !== 'open' || !isSameBuild(finding.release, release) : Boolean(code);
  return (
    <div class="screens-ways">
      {join && (
        <div class="stack screens-invite">
          <QrCode text={join} label={t('QR code of the address for phones')} />
          <b class="screens-address" dir="ltr" translate={false}>
            {join.replace('http://', '')}
          </b>
        </div>
      )}
      <div class="stack">
        <p>
          {join
            ? t('Players scan the code and pick their name, and you let them in. Nothing is installed.')
            : t('The room display opens in a second window, for a TV or a projector. It shows no secret.')}
        </p>
        <div class="row">
          <a class="button" href={new URL(display, page).href} target="_blank" rel="noopener">
            <Monitor /> {t('Room display')}
          </a>
          {join && (
            <a class="button" href={join} target="_blank" rel="noopener">
              <Smartphone /> {t(/* A verb: opens the page for a player’s phone. */ 'Join')}
            </a>
          )}
        </div>
        {isFault ? <Problem>{trouble}</Problem> : trouble && <p class="panel">{translate(trouble)}</p>}
        <div aria-live="polite">
          {checked && <p class="panel">{trouble ? t('Checked just now: that still holds.') : translate(ALL_WELL)}</p>}
        </div>
        <Knocks hosting={hosting} />
        <Seats hosting={hosting} />
      </div>
    </div>
  );
}

export function ScreensDialog({ screens, onClose }: { screens: MoreScreens; onClose(): void }): VNode {
  const hosting = screens.hosting.value;
  const checked = useSignal(false);
  const asking = useSignal(false);
  useLayoutEffect(() => void screens.switchOn(), [screens]);
  const check = async (): Promise<void> => {
    checked.value = false;
    await hosting?.check();
    checked.value = true;
  };
  const ask = (now: boolean): void => {
    asking.value = now;
  };
  return (
    <Dialog
      title={t('More screens')}
      size="wide"
      class="screens-dialog"
      onClose={onClose}
      actions={
        <>
          <Button icon={Stethoscope} onPress={check}>
            {t('Check the connection')}
          </Button>
          <Button onPress={() => ask(true)}>{t(/* Ends More screens. */ 'Switch off')}</Button>
        </>
      }
    >
      {hosting && <Ways hosting={hosting} checked={checked.value} />}
      {asking.value && (
        <Confirm
          title={t('Switch off more screens?')}
          action={t('Switch them off')}
          onConfirm={() => screens.switchOff().then(onClose)}
          onClose={() => ask(false)}
        >
          <p>{t('Every phone and display loses its place, and the address ends. The game goes on here.')}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
