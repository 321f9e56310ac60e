import type { VNode } from 'preact';
import type { Pack } from '../../../../engine';
import { Box, Write } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { t, translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { NOBODY, type PackContent, type PackPerson } from '../../content/pack-format';
import { headingOf } from '../cast/family-label';
import { sideBySide } from '../side-by-side';

function Household({ title, story, members }: { title: string; story?: string; members: PackPerson[] }): VNode {
  return (
    <div class="gs-ready-family">
      <Box title={title}>
        {story && <p>{story}</p>}
        {members.map(({ name, pronouns, traits }, at) => (
          <div key={at}>
            <p>
              <b dir="auto">{translate(name)}</b> {sideBySide(pronouns, ...traits)}
            </p>
            <Write label={t('Played by')} />
          </div>
        ))}
      </Box>
    </div>
  );
}

/** The opening, and a box for each family to cut out and hand over. */
export function ReadyFamilies({ pack: { title, content } }: { pack: Pack<PackContent> }): VNode {
  return (
    <TitledPage game={ABOUT} title={translate(title) || t('Families')} flows>
      {content.opening && (
        <Box title={t('Read this aloud')}>
          <p dir="auto">{translate(content.opening)}</p>
        </Box>
      )}
      <Household title={t('The Prepper')} members={[content.prepper]} />
      {content.families.map(({ members, ...story }, at) => {
        const { title, rest } = headingOf({ id: '', ...story });
        return (
          <Household
            key={at}
            title={title}
            story={sideBySide(...rest)}
            members={members.length ? members : [NOBODY, NOBODY]}
          />
        );
      })}
    </TitledPage>
  );
}
