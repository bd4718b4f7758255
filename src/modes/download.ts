/** Part of the game could not be fetched. That says nothing against anything stored. */
export class DownloadError extends Error {}

export function download<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    throw new DownloadError('Part of the game could not be downloaded.', { cause });
  });
}
