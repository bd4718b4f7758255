export interface Announcement {
  readonly id: number;
  readonly text: string;
}

/** A queued swap can end two moves in quick succession, and both must be heard. */
const KEPT = 3;

/** A screen reader speaks of changes to a live region, and not of what a new one comes with. */
export const TIME_TO_NOTICE = 300;

let announcements = $state.raw<readonly Announcement[]>([]);
let nextId = 0;
let introduction: string | null = null;

function add(text: string | null): void {
  if (text) announcements = [...announcements.slice(1 - KEPT), { id: nextId++, text }];
}

function sayIntroduction(): void {
  add(introduction);
  introduction = null;
}

/** Says something through a screen reader. Each call is a new node, so a repeat is spoken too. */
export function announce(text: string): void {
  sayIntroduction();
  add(text);
}

/** A screen's first words. They wait a moment, unless others are to follow them. Returns a stop. */
export function introduce(text: string): () => void {
  introduction = text;
  const timer = setTimeout(sayIntroduction, TIME_TO_NOTICE);
  return () => {
    clearTimeout(timer);
    introduction = null;
  };
}

export const currentAnnouncements = (): readonly Announcement[] => announcements;

export function clearAnnouncements(): void {
  announcements = [];
}
