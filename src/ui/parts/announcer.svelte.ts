export interface Announcement {
  readonly id: number;
  readonly text: string;
}

/** A queued swap can end two moves in quick succession, and both must be heard. */
const KEPT = 3;

let announcements = $state.raw<readonly Announcement[]>([]);
let nextId = 0;

/** Says something through a screen reader. Each call is a new node, so a repeat is spoken too. */
export function announce(text: string): void {
  if (text) announcements = [...announcements.slice(1 - KEPT), { id: nextId++, text }];
}

export const currentAnnouncements = (): readonly Announcement[] => announcements;

export function clearAnnouncements(): void {
  announcements = [];
}
