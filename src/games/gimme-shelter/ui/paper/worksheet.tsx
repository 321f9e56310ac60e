import type { VNode } from 'preact';
import { Box, Lines, Write } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { t, translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { QUESTIONS } from '../../content/questions';

function FamilyHalf(): VNode {
  const { relationship, tie, attitude, traits } = QUESTIONS;
  return (
    <div class="gs-worksheet">
      <Write label={t('Family name, if any')} />
      {[relationship, tie, attitude].map(({ asks }, at) => (
        <Write key={at} label={translate(asks)} />
      ))}
      <div class="print-row">
        {[1, 2, 3].map((number) => (
          <Box key={number} title={t('Player {number}', { number })}>
            <Write label={t('Name')} />
            <Write label={t(/* Before the name of a player’s character. */ 'Plays')} />
            <Write label={t('Pronouns')} />
            <Write label={t('Traits')} />
            <Lines least={1} />
          </Box>
        ))}
      </div>
      <small>{translate(traits.hint)}</small>
    </div>
  );
}

/** Half a page for each of two families. */
export function Worksheet(): VNode {
  return (
    <TitledPage game={ABOUT} title={t('Family worksheet')}>
      <FamilyHalf />
      <FamilyHalf />
    </TitledPage>
  );
}
