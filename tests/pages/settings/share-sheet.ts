import { onTestFinished, vi } from 'vitest';

/** Stands in for an iPad's installed app. Its sheet fails with each of `errors`, then works. */
export function homeScreenApp(...errors: string[]) {
  const share = vi.fn<(data: ShareData) => Promise<void>>(async () => {
    const name = errors.shift();
    if (name) throw new DOMException('', name);
  });
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:backup');
  const download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  onTestFinished(() => void vi.restoreAllMocks());
  const userAgent = 'Mozilla/5.0 (Macintosh)';
  const device = { userAgent, standalone: true, maxTouchPoints: 5, canShare: () => true, share };
  return { device, share, download };
}
