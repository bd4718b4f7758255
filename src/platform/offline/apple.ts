/** What Apple's browsers do to saves and downloads cannot be detected, so this goes by the user agent. */
import { installation } from './install.svelte';

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIPhoneOrIPad(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1);
}

/** Only Apple's browsers have `standalone`. */
export const isOnAppleHomeScreen = (): boolean =>
  isIPhoneOrIPad() && 'standalone' in navigator && navigator.standalone === true;

/**
 * Which browser this is, if it deletes a site's data after seven days of use without a visit. Safari
 * does, and so does every browser on an iPhone or iPad, but not to a game that is installed.
 */
export function browserThatForgets(): 'safari' | 'other' | null {
  const isSafari = /Mac.*Version\/.*Safari\//.test(navigator.userAgent);
  if (!(isSafari || isIPhoneOrIPad()) || installation.done) return null;
  return isSafari && !/EdgiOS/.test(navigator.userAgent) ? 'safari' : 'other';
}
