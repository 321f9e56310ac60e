import { HardHat } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, type Phrase } from '../../../../engine';
import { t } from '../../../../ui';
import type { Family } from '../../rules/fields';
import type { Persona } from '../../rules/personas';
import { sideBySide } from '../side-by-side';

/** `place` is that of a household. Its name badges bear the same letter. */
export const letterOf = (place: number): string => String.fromCharCode(65 + ((place - 1) % 26));

export function personaInWords({ alias, pronouns }: Persona): Phrase {
  if (alias && pronouns) return msg(/* Follows a player’s name. */ 'as {alias} ({pronouns})', { alias, pronouns });
  return alias
    ? msg(/* Follows a player’s name, and gives their character’s. */ 'as {alias}', { alias })
    : (pronouns ?? '');
}

/** What a family goes by, and the rest of its story. */
export function headingOf(family: Family | undefined): { title: string; rest: string[] } {
  if (!family) return { title: t('The Prepper'), rest: [] };
  const [first, ...rest] = [family.label ?? '', family.relationship, family.tie, family.attitude].filter(Boolean);
  return { title: first ? sideBySide(first) : t('Family'), rest };
}

interface FamilyLabelProps {
  /** Absent for the Prepper. */
  family?: Family;
  place: number;
  withStory?: boolean;
}

export function FamilyMark({ family, place }: FamilyLabelProps): VNode {
  return (
    <b class="gs-mark" translate={false}>
      {family ? letterOf(place) : <HardHat />}
    </b>
  );
}

export function FamilyLabel({ family, place, withStory }: FamilyLabelProps): VNode {
  const { title, rest } = headingOf(family);
  return (
    <span class="gs-label">
      <FamilyMark family={family} place={place} />{' '}
      {withStory ? (
        <span class="gs-clamped">
          <b>{title}</b> <span class="muted">{sideBySide(...rest)}</span>
        </span>
      ) : (
        <b class="gs-clamped">{title}</b>
      )}
    </span>
  );
}
