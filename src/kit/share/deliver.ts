import { t } from '../../platform/language/t';

/** Something to hand to another person. */
export interface ShareOption {
  /** The name of its button. */
  readonly label: string;
  /** The name of the field that shows it. */
  readonly name: string;
  /** Words that go with the link into a share sheet. */
  readonly text: string;
  readonly url: string;
  /** What is shown and copied, if that is more than the link. */
  readonly written?: string;
}

export type Delivery = 'shared' | 'cancelled' | 'copied' | 'failed';

/** An address on this site, without any `?inspect` that the sender has. */
export const addressOf = (hash: string): string => location.origin + location.pathname + hash;

export async function copy({ url, written = url }: ShareOption): Promise<Delivery> {
  try {
    await navigator.clipboard.writeText(written);
    return 'copied';
  } catch {
    // There is no clipboard outside a secure context, and the player may have refused it.
    return 'failed';
  }
}

/** Through the device's share sheet where there is one, else the clipboard. */
export async function deliver(offer: ShareOption): Promise<Delivery> {
  if (!navigator.share) return copy(offer);
  try {
    await navigator.share({ text: offer.text, url: offer.url });
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : copy(offer);
  }
}

/** A result's lines, with the link to play it on a line of its own. */
export const resultToShare = (text: string, url: string): ShareOption => ({
  label: t('Share result'),
  name: t('Your result'),
  text,
  url,
  written: `${text}\n${url}`,
});
