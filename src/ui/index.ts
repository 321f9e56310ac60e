// The controls that a game's screens are made of.
export * from './button';
export * from './card';
export * from './choice';
export * from './dialog';
export * from './die';
export * from './field';
export * from './fitted';
export * from './notices';
export * from './rich';
export * from './screen';
export * from './scroller';
export * from './stepper';
export * from './tap-guard';
export * from './translate';
export * from './use-dialog';
