/** Part of the game could not be fetched. That says nothing against anything stored. */
export class DownloadError extends Error {
  override readonly name = 'DownloadError';
  /** A page may remember a failed import for as long as it lives. A worker is fetched afresh. */
  readonly needsReload: boolean;

  constructor({ cause, needsReload = true }: { cause?: unknown; needsReload?: boolean } = {}) {
    super(undefined, { cause });
    this.needsReload = needsReload;
  }
}

export function download<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    throw new DownloadError({ cause });
  });
}
