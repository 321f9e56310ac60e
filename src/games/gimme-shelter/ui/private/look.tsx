import type { VNode } from 'preact';
import { t } from '../../../../ui';
import type { Command } from '../../rules/game';
import { find, isPresent, nameOf } from '../../rules/people';
import { AskWho } from '../dialogs/ask-who';
import type { OpenDialogProps } from '../dialogs/open-dialog';
import { briefingDraft } from '../opening/briefing-draft';
import { ThenNoises } from '../sound/noise-queue';
import { BeyondTheDoor, PreppersSecret } from './known-cards';
import { lookDraft, Pocket } from './pocket';
import { NothingLeft, ShelterLook } from './shelter-look';

export function Look(props: OpenDialogProps): VNode {
  const { table, dialog } = props;
  const { who } = dialog;
  if (!who) {
    const question = dialog.to
      ? t('Who takes the tablet, to give to {name}?', { name: nameOf(table.view.value, dialog.to) })
      : t('Who takes the tablet?');
    return <AskWho {...props} title={t('A private look')} question={question} />;
  }
  const draft = lookDraft(props, who);
  const briefing = briefingDraft(table);
  const record = (): Command => {
    const { moves } = draft.value;
    draft.clear();
    const { phase, prepper } = table.view.value;
    if (phase === 'briefing' && who === prepper) briefing.set({ briefed: who });
    return { type: 'look', who, moves };
  };
  return (
    <ShelterLook
      {...props}
      who={[who]}
      record={record}
      secret={(view, kept) => {
        const looker = find(view, who);
        if (!looker || !isPresent(looker)) return <BeyondTheDoor view={view} who={[who]} />;
        return (
          <>
            {who === view.prepper && <PreppersSecret view={view} />}
            {!view.options.tokens && <Pocket {...props} view={view} looker={looker} kept={kept} />}
          </>
        );
      }}
    />
  );
}

/** If the exit is rewound in mid-look, handing the tablet back still records that someone looked. */
export function CardsAtDoor(props: OpenDialogProps): VNode {
  const { atDoor } = props.table.view.value;
  const rewound = atDoor.length === 0;
  return (
    <ShelterLook
      {...props}
      who={rewound ? [props.dialog.who ?? ''] : atDoor}
      record={rewound ? undefined : () => ({ type: 'shut-door', seen: true })}
      secret={(view, kept) =>
        rewound ? (
          <NothingLeft />
        ) : (
          <ThenNoises table={props.table} view={view} who={atDoor[0] ?? ''} kept={kept}>
            <BeyondTheDoor view={view} who={atDoor} />
          </ThenNoises>
        )
      }
    />
  );
}
