import './device-check.css';
import { CircleCheck, CircleDashed, Copy, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useAnswer } from '../../client/use-answer';
import { type Message, msg } from '../../engine/message';
import { soundMuted } from '../../platform/sound';
import { localVoice, speak } from '../../platform/speech';
import { holdScreenAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Screen } from '../../ui/screen';
import { language, t, translate } from '../../ui/translate';
import { useDialog } from '../../ui/use-dialog';
import { GAMES } from '../covers';
import { PrintDialog } from '../dialogs/print-dialog';
import { Parcel } from '../files/parcel';
import { ParcelWays } from '../files/parcel-ways';
import { HomeButton } from '../home-button';
import { kitOf } from '../kits';
import { openSample } from '../opening';
import { type Check, TRIAL_FILE, useAbilities } from './abilities';
import { note, progress } from './progress';
import { TRIALS, type Trial } from './trials';
import { useSiren } from './use-siren';

const wordFor = (passed: boolean | undefined): string => (passed === undefined ? '?' : passed ? t('Yes') : t('No'));

function resultOf(checks: Check[]): string {
  return [
    `Go-Bag ${import.meta.env.RELEASE} (${language.value.locale})`,
    navigator.userAgent,
    `${innerWidth}×${innerHeight} @${devicePixelRatio}x`,
    ...checks.map(({ name, passed }) => `${translate(name)}: ${wordFor(passed)}`),
  ].join('\n');
}

function Ability({ name, passed }: Check): VNode {
  const [Icon, tone] = passed === undefined ? [CircleDashed, 'muted'] : passed ? [CircleCheck, 'good'] : [X, 'harm'];
  return (
    <li>
      <Icon class={tone} />
      <span>{translate(name)}</span> <b class={tone}>{wordFor(passed)}</b>
    </li>
  );
}

interface TrialRowProps {
  trial: Trial;
  blocked: Message | undefined;
  secondsLeft: number;
  onTry(): void;
}

function TrialRow({ trial: { id, name, question }, blocked, secondsLeft, onTry }: TrialRowProps): VNode {
  const { answers, due } = progress.value;
  return (
    <fieldset class="panel" aria-label={translate(name)}>
      <p>
        <b>{translate(name)}</b> <small class="muted">{translate(question)}</small>
      </p>
      {due?.trial === id ? (
        <Button kind="outline" onPress={() => note({ due: undefined })}>
          {t('Cancel')} {secondsLeft > 0 && <small role="timer">{secondsLeft}</small>}
        </Button>
      ) : (
        <Button kind="outline" blocked={blocked} onPress={onTry}>
          {t(/* Starts one trial of the device. */ 'check::Try it')}
        </Button>
      )}
      {[true, false].map((answer) => (
        <Choice
          key={answer}
          chosen={answers[id] === answer}
          onPress={() => note({ answers: { ...answers, [id]: answers[id] === answer ? undefined : answer } })}
        >
          {wordFor(answer)}
        </Choice>
      ))}
    </fieldset>
  );
}

/** Tries on a real device what no test can. The trials borrow the siren, the sheets and the sample of one game. */
export function DeviceCheckPage(): VNode {
  const kits = useAnswer(() => Promise.all(GAMES.map(({ id }) => kitOf(id))), []) ?? [];
  const lender = kits.findIndex((kit) => kit?.siren);
  const [cover, kit] = [GAMES[lender], kits[lender]];
  useEffect(holdScreenAwake, []);
  const { abilities, relayTrouble } = useAbilities();
  const secondsLeft = useSiren(kit?.siren);
  const [dialog, open, close] = useDialog<Parcel | 'print'>();
  const { locale } = language.value;

  function obstacleTo({ id, wait }: Trial): Message | undefined {
    if (id === 'phones') return relayTrouble;
    if (id === 'voice' && !localVoice(locale))
      return msg('This device has no voice for this language that works offline.');
    return soundMuted.value && (id === 'voice' || wait !== undefined) ? msg('Quiet mode is on.') : undefined;
  }
  function begin({ id, question, wait }: Trial): void {
    if (wait !== undefined) note({ due: { trial: id, at: Date.now() + wait * 1000 } });
    if (id === 'offline') location.reload();
    if (id === 'voice') speak(translate(question), locale);
    if (id === 'share') open(new Parcel(TRIAL_FILE).send());
    if (id === 'print') open('print');
    if (id === 'phones' && cover) void openSample(cover.id);
  }
  function copy(): void {
    const answered = TRIALS.map(({ id, name }) => ({ name, passed: progress.value.answers[id] }));
    const text = resultOf([...abilities, ...answered]);
    const result = new Parcel({ name: 'go-bag-check.txt', type: 'text/plain', text });
    void result.copy();
    open(result);
  }

  return (
    <>
      <header class="top-bar check-bar">
        <HomeButton />
        <h1 class="sign">{t('Device check')}</h1>
      </header>
      <main class="page-body">
        <Screen
          prompt={t('The result names no game or person, and is sent nowhere.')}
          actions={
            <Button kind="main" icon={Copy} onPress={copy}>
              {t('Copy as text')}
            </Button>
          }
        >
          <div class="device-check scrolls">
            <ul class="paper check-abilities">
              {abilities.map((ability) => (
                <Ability key={translate(ability.name)} {...ability} />
              ))}
            </ul>
            <div class="check-trials">
              {kit &&
                TRIALS.map((trial) => (
                  <TrialRow
                    key={trial.id}
                    trial={trial}
                    blocked={obstacleTo(trial)}
                    secondsLeft={secondsLeft}
                    onTry={() => begin(trial)}
                  />
                ))}
            </div>
          </div>
        </Screen>
        {dialog === 'print' && cover && kit && <PrintDialog cover={cover} kit={kit} onClose={close} />}
        {dialog instanceof Parcel && (
          <Dialog title={t('Device check')} onClose={close}>
            <ParcelWays parcel={dialog} />
          </Dialog>
        )}
      </main>
    </>
  );
}
