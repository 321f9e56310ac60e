import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fitted, Pressable, t } from '../../../../ui';
import { households, type View } from '../../rules/view';
import { sideBySide } from '../side-by-side';
import { Countdown } from './countdown';
import { FamilyLabel, FamilyMark, headingOf, letterOf, personaInWords } from './family-label';

const SECONDS_EACH = 30;

/** One family at a time, large. They follow one another by themselves, so nobody need stand at the tablet. */
export function Introductions({ view }: { view: View }): VNode {
  const [asked, show] = useState(0);
  const homes = households(view);
  const at = Math.min(asked, homes.length - 1);
  const { family, members = [], place = 0 } = homes[at] ?? {};
  return (
    <>
      <section class="stack panel gs-introduction" aria-label={t('Introductions')} data-large={members.length > 3}>
        <div class="row gs-introduction-head">
          <FamilyLabel family={family} place={place} />
          <Countdown key={at} seconds={SECONDS_EACH} onEnd={() => show(at + 1)} />
        </div>
        <p class="gs-clamped">{sideBySide(...headingOf(family).rest)}</p>
        <ul class="tiles">
          {members.map((person) => (
            <li key={person.id}>
              <b class="accent" dir="auto">
                <Fitted text={person.name} />
              </b>{' '}
              <span class="gs-clamped">{sideBySide(personaInWords(person), ...person.traits)}</span>
            </li>
          ))}
        </ul>
      </section>
      <div class="tiles gs-marks">
        {homes.map((home, turn) => (
          <Pressable
            key={home.id}
            class="choice"
            aria-label={home.family ? t('Family {letter}', { letter: letterOf(home.place) }) : t('The Prepper')}
            aria-pressed={turn === at}
            onPress={() => show(turn)}
          >
            <FamilyMark family={home.family} place={home.place} />
          </Pressable>
        ))}
      </div>
    </>
  );
}
