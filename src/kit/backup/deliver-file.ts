/** Hands a file to the player: as a download, or through the share sheet where downloads fail. */
import { isOnAppleHomeScreen } from '../../platform/offline/apple';

/** Safari reads the file some time after the click. */
const LINK_LIFETIME = 60_000;

export type FileDelivery =
  | { readonly type: 'downloaded' | 'shared'; readonly name: string }
  /** The share sheet refused the file, so it went as a download that may not arrive. */
  | { readonly type: 'unsure'; readonly name: string }
  | { readonly type: 'cancelled' }
  /** The sheet opens only just after a press. Call `finish` straight from another one. */
  | { readonly type: 'needsPress'; finish(): Promise<FileDelivery> };

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFETIME);
}

function downloadInstead(file: File): FileDelivery {
  download(file);
  return { type: 'unsure', name: file.name };
}

async function share(file: File, ifNotAllowed: () => FileDelivery): Promise<FileDelivery> {
  try {
    // With a title or a text, iOS saves that as a second file.
    await navigator.share({ files: [file] });
    return { type: 'shared', name: file.name };
  } catch (error) {
    const name = error instanceof DOMException ? error.name : '';
    // The second means that the sheet is already open, after a double tap.
    if (name === 'AbortError' || name === 'InvalidStateError') return { type: 'cancelled' };
    return name === 'NotAllowedError' ? ifNotAllowed() : downloadInstead(file);
  }
}

/** Chrome always downloads: its `canShare` accepts types such as JSON that its `share` refuses. */
export async function deliverFile(file: File): Promise<FileDelivery> {
  if (!isOnAppleHomeScreen()) {
    download(file);
    return { type: 'downloaded', name: file.name };
  }
  if (!navigator.canShare?.({ files: [file] })) return downloadInstead(file);
  const finish = (): Promise<FileDelivery> => share(file, () => downloadInstead(file));
  return share(file, () => ({ type: 'needsPress', finish }));
}
