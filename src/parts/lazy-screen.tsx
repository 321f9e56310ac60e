import type { ComponentType } from 'preact';
import { useAnswer } from '../client/use-answer';

/** A screen whose code is fetched when it is first drawn, such as one that only phones show. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const Loaded = useAnswer(load, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
