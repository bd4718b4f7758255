/** Failed downloads that have no place of their own on the screen. `MissingPart` shows them. */
import { untrack } from 'svelte';
import { DownloadError } from '../../platform/download';
import { t } from '../../platform/language/t';

export interface Missing {
  readonly error: DownloadError;
  /** Finished words, so report from an effect, which runs again when the language changes. */
  readonly lead?: string;
  readonly onretry?: () => void;
  readonly ondismiss?: () => void;
}

let reports = $state.raw<readonly Missing[]>([]);
let isExtraMissing = false;

export const latestMissing = (): Missing | undefined => reports.at(-1);

/** Returns the way to take the report back. */
export function reportMissing(report: Missing): () => void {
  untrack(() => (reports = [...reports, report]));
  return () => (reports = reports.filter((each) => each !== report));
}

/** One lost connection fails many parts, so one answer serves for them all. */
export function dismissMissing(): void {
  const dismissed = reports;
  reports = [];
  for (const { ondismiss } of dismissed) ondismiss?.();
}

/** For the synthesiser and the painter. They are asked for again and again, and told of only once. */
export function reportMissingExtra(cause: unknown): null {
  if (!isExtraMissing) {
    reportMissing({
      error: new DownloadError({ cause }),
      get lead() {
        return t('You can keep playing.');
      },
    });
  }
  isExtraMissing = true;
  return null;
}
