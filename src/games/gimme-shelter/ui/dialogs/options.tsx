import type { VNode } from 'preact';
import type { Phrase } from '../../../../engine';
import { Fitted, type IconType, Pressable, translate } from '../../../../ui';

export interface OptionProps {
  name: Phrase;
  icon: IconType;
  detail?: Phrase;
  blocked?: Phrase;
  onPress(): unknown;
}

/** A large tile for each thing that can be done. A `false` is left out. */
export function Options({ choices }: { choices: (OptionProps | false)[] }): VNode {
  const offered = choices.filter((choice) => choice !== false);
  return (
    <div class="tiles gs-options">
      {offered.map(({ name, icon: Icon, detail, ...press }, place) => (
        <Pressable key={place} {...press} class="choice gs-option">
          <Icon />
          <span class="choice-words">
            <b>
              <Fitted text={translate(name)} />
            </b>{' '}
            {detail && <small>{translate(detail)}</small>}
          </span>
        </Pressable>
      ))}
    </div>
  );
}
