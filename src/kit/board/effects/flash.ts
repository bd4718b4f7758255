import { animate, fleeting } from '../../animation/animate';
import { EASE_OUT } from '../../animation/easing';
import { tidyAfter } from '../../animation/picture';

/** Flashes closer together than this could harm a player with photosensitive epilepsy. */
const LEAST_FLASH_GAP = 400;

let resting = false;

/** A soft flash of the whole screen, never more than three times a second. */
export function flashScreen(colour = '#fff', opacity = 0.32): void {
  if (resting) return;
  resting = true;
  setTimeout(() => (resting = false), LEAST_FLASH_GAP);
  const sheet = document.createElement('div');
  sheet.dataset.flash = '';
  Object.assign(sheet.style, {
    position: 'fixed',
    inset: '0',
    background: colour,
    opacity: '0',
    pointerEvents: 'none',
  });
  document.body.append(sheet);
  const duration = LEAST_FLASH_GAP * 0.8;
  const keyframes = fleeting([{ opacity }, { opacity: 0 }]);
  animate(sheet, { keyframes, duration, curve: EASE_OUT });
  tidyAfter(duration, () => sheet.remove());
}
