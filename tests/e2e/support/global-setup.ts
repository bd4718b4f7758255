import { ensureChromium } from '../../../scripts/browsers';
import { buildIfStale } from '../../../scripts/rebuild';

/** Workers read the configuration after this has run, so they find a browser installed here. */
export default function globalSetup(): void {
  ensureChromium();
  buildIfStale();
  buildIfStale('build:test');
}
