import { useSignal } from '@preact/signals';
import { Bean, Gavel } from 'lucide-preact';
import { byId, listed, Playthrough } from '../../src/engine';
import { PrivateLook } from '../../src/parts/private-look';
import { JoinRuling, PlayerRuling } from '../../src/parts/rulings/player-ruling';
import { rulingDraft } from '../../src/parts/rulings/ruling';
import { RulingsDialog } from '../../src/parts/rulings/rulings-dialog';
import { rosterDraft, SetupWizard } from '../../src/parts/setup-wizard';
import { Button, Screen, Stepper, t } from '../../src/ui';
import { Beans, ROSTER, rules } from './rules';

const join = (name) => ({ type: 'join', name });
const wonBy = (winners) => t('Won by {names}', { names: listed(winners) });

function Setup(props) {
  const players = { name: 'Players', title: 'Who gets a jar?', why: 'Two to six.' };
  const commands = () => rosterDraft(props.game).value.names.map(join);
  return (
    <SetupWizard {...props} rosterRules={ROSTER} players={players} finish="Hand out the jars" commands={commands} />
  );
}

function Jars({ table }) {
  const { jars, winners } = table.view.value;
  const looker = useSignal();
  if (winners.length) return <h2 class="sign">{wonBy(winners)}</h2>;
  const count = (
    <Button kind="main" onPress={() => table.send({ type: 'count' })}>
      Count the beans
    </Button>
  );
  return (
    <Screen actions={count}>
      {jars.map((jar) => (
        <div key={jar.id} class="row">
          <Button onPress={() => table.send({ type: 'roll', who: jar.id })}>{`Roll for ${jar.name}`}</Button>
          <Button onPress={() => (looker.value = jar)}>{`${jar.name} looks`}</Button>
        </div>
      ))}
      {looker.value && (
        <PrivateLook
          table={table}
          player={looker.value.id}
          name={looker.value.name}
          onTake={{ type: 'look', who: looker.value.id }}
          secret={(view) => <p>{`${byId(view.jars, looker.value.id).beans} beans`}</p>}
          onClose={() => (looker.value = undefined)}
        />
      )}
    </Screen>
  );
}

function Phone({ table, player }) {
  const { jars } = table.view.value;
  return jars.map(({ id, name, beans }) =>
    id === player ? (
      <p key={id}>{`${beans} beans`}</p>
    ) : (
      <Button key={id} onPress={() => table.send({ type: 'pass', who: player, to: id })}>{`Pass to ${name}`}</Button>
    ),
  );
}

function JarRuling({ table, jar, onClose }) {
  const draft = rulingDraft(table, `beans/${jar.id}`, { beans: Beans }, { beans: 0 });
  const { beans } = draft.value;
  return (
    <PlayerRuling
      {...{ table, draft, onClose }}
      player={jar}
      rename={(name) => ({ type: 'rename', who: jar.id, name })}
      commands={[beans > 0 && { type: 'add-beans', who: jar.id, beans }]}
      leave={{ command: { type: 'leave', who: jar.id }, asks: <p>The jar goes too.</p> }}
    >
      <Stepper label="Extra beans" value={beans} onChange={(more) => draft.set({ beans: more })} />
    </PlayerRuling>
  );
}

function Rulings({ table, onClose }) {
  const topics = [
    ...table.view.value.jars.map((jar) => ({
      ...jar,
      dialog: (close) => <JarRuling table={table} jar={jar} onClose={close} />,
    })),
    {
      id: 'new',
      name: 'Add a player',
      adds: true,
      dialog: (close) => <JoinRuling table={table} join={join} onClose={close} />,
    },
  ];
  return <RulingsDialog groups={[{ label: 'Players', topics }]} onClose={onClose} />;
}

export const kit = {
  rules,
  Setup,
  Screen: Jars,
  Phone,
  Display: Jars,
  seats: ({ jars }) => jars,
  icons: { bean: Bean },
  menu: [{ name: 'Table rulings', Icon: Gavel, Dialog: Rulings }],
  sample: (now) => new Playthrough(rules, 'sample', now).play(['Ada', 'Bo'].map(join)),
  again: ({ jars }) => jars.map(({ name }) => join(name)),
  stop: {},
  contentNotes: ['There are beans.'],
  reference: {
    topics: [{ id: 'play', title: 'Playing', body: ['Roll as often as you dare, then call a count.'] }],
    original: 'Beans was made up for the tests.',
    setupTopic: 'play',
    topicFor: () => 'play',
  },
  chronicle: ({ ending: { jars, winners } }) => ({
    headline: wonBy(winners),
    summary: `${jars.length} jars were counted.`,
    cast: jars.map(({ name, beans }) => ({
      name,
      role: 'A jar',
      fate: `${beans} beans`,
      survived: winners.includes(name),
    })),
    figures: [],
  }),
  printSheets: [],
};
