import { type ComponentChildren, createContext } from 'preact';

/** True inside a screen that may be read but not played, such as replay. Controls lock, and dialogs stay shut. */
export const Locked = createContext(false);

/** What every dialog shows beside its title: the stop button, and whatever a game keeps in sight. */
export const DialogExtras = createContext<ComponentChildren>(null);

/** What every dialog shows above its contents: the strip of a lesson. */
export const DialogGuide = createContext<ComponentChildren>(null);

/** True under the stop screen. A dialog that opened now would lie on top of it, so it waits. */
export const Covered = createContext(false);
