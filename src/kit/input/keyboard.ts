import { MediaQuery } from 'svelte/reactivity';

const touchOnly = new MediaQuery('(hover: none) and (pointer: coarse)');

/** A browser does not tell. A device that is worked by touch is taken to have none. */
export const hasKeyboard = (): boolean => !touchOnly.current;
