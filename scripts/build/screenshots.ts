/** Pictures for the browser's install dialog. `npm run screenshots` takes them into static/. */
export const SCREENSHOTS = [
  {
    file: 'screenshots/narrow.jpg',
    formFactor: 'narrow',
    width: 412,
    height: 824,
    label: 'A game of Classic on a phone',
  },
  {
    file: 'screenshots/wide.jpg',
    formFactor: 'wide',
    width: 1024,
    height: 640,
    label: 'A game of Classic on a wide screen',
  },
] as const;

/** The picture that a chat app shows beside a link. */
export const PREVIEW = {
  file: 'screenshots/preview.jpg',
  width: 1200,
  height: 630,
  label: 'A board of cut gems in a glowing cave',
} as const;
