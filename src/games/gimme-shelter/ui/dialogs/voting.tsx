import { Smartphone } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { FreeText, Id, type Message, msg } from '../../../../engine';
import { Button, Field, OneOf, Stepper, t, translate } from '../../../../ui';
import type { Motion } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import { present } from '../../rules/people';
import { passes } from '../../rules/power';
import { PollCount } from '../phone/poll-count';
import { countsTo, Keys, PickPeople } from '../pickers';
import { ActionDialog } from './action-dialog';
import { dialogDraft, type OpenDialogProps } from './open-dialog';

const MOTIONS: { value: Motion['kind']; name: Message; detail: Message }[] = [
  { value: 'share', name: msg('Take the store'), detail: msg('The majority runs it') },
  { value: 'other', name: msg('A question'), detail: msg('The rations, or anything') },
  { value: 'elect', name: msg('A new keeper'), detail: msg('One person runs the store') },
  { value: 'exile', name: msg('Exile someone'), detail: msg('Out, if it passes') },
];

const FIELDS = {
  kind: v.picklist(MOTIONS.map(({ value }) => value)),
  who: Id,
  question: FreeText,
  count: v.optional(v.object({ ayes: v.number(), noes: v.number() })),
};

export function Voting(props: OpenDialogProps): VNode {
  const view = props.table.view.value;
  if (view.poll) return <PollCount {...props} poll={view.poll} />;
  const voters = present(view);
  const motions = MOTIONS.filter(({ value }) => value !== 'share' || view.control.who).map(
    ({ value, name, detail }) => ({ value, name: translate(name), detail: translate(detail) }),
  );
  const draft = dialogDraft(props, FIELDS, { kind: motions[0]?.value ?? 'other', who: '', question: '' });
  const { kind, who, question, count } = draft.value;
  const { ayes = 0, noes = 0 } = count ?? {};
  const aboutSomeone = kind === 'exile' || kind === 'elect';
  const motion: Motion = aboutSomeone ? { kind, who } : kind === 'other' ? { kind, question } : { kind };
  const result = passes(ayes, noes)
    ? t('It passes, {ayes} to {noes}.', { ayes, noes })
    : t('It fails, {ayes} to {noes}.', { ayes, noes });
  const unready = aboutSomeone && !who ? msg('Choose whom the vote is about.') : undefined;
  const poll = { type: 'open-poll', motion } as const;
  return (
    <ActionDialog
      {...props}
      title={t('A vote')}
      action={t('Record the vote')}
      command={{ type: 'vote', motion, ayes, noes }}
      blocked={unready}
      draft={draft}
      actions={
        <>
          <div class="gs-against">
            <Stepper
              label={t(/* How many vote no. */ 'Hands against')}
              value={noes}
              onChange={(noes) => draft.set({ count: { ayes, noes } })}
            />
          </div>
          <p class="gs-caption">
            {count ? <b>{result}</b> : t('{count, plural, one {# voter} other {# voters}}.', { count: voters.length })}{' '}
            {t('A tie fails.')}
          </p>
          {voters.some(({ id }) => props.table.phones.value.includes(id)) && (
            <Button icon={Smartphone} blocked={unready ?? whyNot(view, poll)} onPress={() => props.table.send(poll)}>
              {t('Ask the phones')}
            </Button>
          )}
        </>
      }
    >
      <OneOf label={t('What is it about?')} options={motions} value={kind} onChange={(kind) => draft.set({ kind })} />
      {aboutSomeone && (
        <PickPeople label={t('Who?')} people={voters} chosen={[who]} onPick={(who) => draft.set({ who })} />
      )}
      {kind === 'other' && (
        <Field
          label={t('The question, if you want it in the history')}
          value={question}
          onChange={(question) => draft.set({ question })}
        />
      )}
      <Keys
        label={t(/* How many vote yes. */ 'Hands for')}
        keys={countsTo(voters.length)}
        chosen={count?.ayes ?? -1}
        onPick={(ayes) => draft.set({ count: { ayes, noes: voters.length - ayes } })}
      />
    </ActionDialog>
  );
}
