/** Part of the game could not be fetched. That says nothing against anything stored. */
export class DownloadError extends Error {
  /** A page may remember a failed import for as long as it lives. A worker is fetched afresh. */
  readonly needsReload: boolean;

  constructor({ cause, needsReload = true }: { cause?: unknown; needsReload?: boolean } = {}) {
    super('Part of the game could not be downloaded. Check your connection.', { cause });
    this.needsReload = needsReload;
  }
}

export function download<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    throw new DownloadError({ cause });
  });
}
