/** What the player is told when something could not be saved, read or backed up. */
import { msg, type Message } from '../../engine/message';
import { t } from '../language/t';
import { findMode } from '../modes';
import type { Gap } from '../storage/backup';
import type { SharedRecords } from '../storage/schemas';
import { modeIn, type Slot } from '../storage/slots';
import type { RecordName, StorageFault, StorageWarning } from '../storage/store';

/** "Classic", "Past Daily" or "Challenge". */
export function slotName(slot: Slot): string {
  const mode = findMode(modeIn(slot));
  if (!mode) return t(msg('Challenge', 'a game played against a friend’s score'));
  return t((mode.id !== slot && mode.saves?.extraSlot?.name) || mode.name);
}

export const describeFault = (fault: StorageFault): string =>
  fault === 'full'
    ? t('Storage is full, so progress is not being saved. You can play on.')
    : t('Storage is unavailable, so progress is not being saved. You can play on.');

type Mishap = 'damaged' | 'unstorable' | 'notBackedUp';
type MishapWords = Readonly<Record<Mishap, Message<{ mode: string }>>>;

const OF_A_GAME: MishapWords = {
  damaged: msg(
    'Your saved {mode} game was damaged. It has been set aside, and a new game takes its place.',
  ),
  unstorable: msg('A change to your {mode} game could not be saved. Saving still works.'),
  notBackedUp: msg('Your {mode} game cannot be read, so this backup will not restore it.'),
};

const OF_SETTINGS: MishapWords = {
  damaged: msg(
    'Your saved settings were damaged, and have been set aside. Check them in Settings.',
  ),
  unstorable: msg('A change to your settings could not be saved. Saving still works.'),
  notBackedUp: msg('Your settings cannot be read, so this backup will not restore them.'),
};

const OF_SHARED: Readonly<Record<keyof SharedRecords, MishapWords>> = {
  settings: OF_SETTINGS,
  lastSlot: OF_SETTINGS,
  profile: {
    damaged: msg(
      'Your saved statistics were damaged. They have been set aside, and start again from zero.',
    ),
    unstorable: msg('A change to your statistics could not be saved. Saving still works.'),
    notBackedUp: msg('Your statistics cannot be read, so this backup will not restore them.'),
  },
  dailyResults: {
    damaged: msg(
      'Your saved daily results were damaged. They have been set aside, and start again from zero.',
    ),
    unstorable: msg('A change to your daily results could not be saved. Saving still works.'),
    notBackedUp: msg('Your daily results cannot be read, so this backup will not restore them.'),
  },
  pastGames: {
    damaged: msg(
      'Your list of recent games was damaged. It has been set aside, and a new list takes its place.',
    ),
    unstorable: msg(
      'A change to your list of recent games could not be saved. Saving still works.',
    ),
    notBackedUp: msg(
      'Your list of recent games cannot be read, so this backup will not restore it.',
    ),
  },
  parkedPuzzles: {
    damaged: msg(
      'Your puzzles in progress were damaged. They have been set aside, and will start from their first move.',
    ),
    unstorable: msg('A change to your puzzles in progress could not be saved. Saving still works.'),
    notBackedUp: msg(
      'Your puzzles in progress cannot be read, so this backup will not restore them.',
    ),
  },
  drafts: {
    damaged: msg(
      'The levels and puzzles in your Workshop were damaged. They have been set aside, and the Workshop starts empty.',
    ),
    unstorable: msg('A change in your Workshop could not be saved. Saving still works.'),
    notBackedUp: msg(
      'The levels and puzzles in your Workshop cannot be read, so this backup will not restore them.',
    ),
  },
};

function describeMishap(mishap: Mishap, record: RecordName): string {
  const words = record in OF_SHARED ? OF_SHARED[record as keyof SharedRecords] : OF_A_GAME;
  return t(words[mishap], { mode: slotName(record) });
}

/** Warnings that say the same thing share this, so that each is shown once. */
export const subjectOf = ({ type, record }: StorageWarning): string =>
  type === 'newer' ? type : `${type}:${record}`;

export function describeWarning({ type, record }: StorageWarning): string {
  switch (type) {
    case 'damaged':
    case 'unstorable':
      return describeMishap(type, record);
    case 'history':
      return t(
        'The earlier moves of your {mode} game cannot be read. You can play on, but not replay it.',
        { mode: slotName(record) },
      );
    case 'newer':
      return t(
        'Some saves come from a newer version of GemMatch. Update the game to use them. Until then they are kept as they are, and nothing is saved in their place.',
      );
  }
}

export function describeGap(gap: Gap): string {
  if (gap.type === 'storage') {
    return t(
      'Storage cannot be read, so this backup holds only what the game has loaded or you have played since you opened it.',
    );
  }
  const mode = slotName(gap.record);
  switch (gap.type) {
    case 'record':
      return describeMishap('notBackedUp', gap.record);
    case 'second':
      return t(
        'You have a second {mode} game, played while saving was not working. This backup will not restore it. Open that mode, choose which game to keep, and export again.',
        { mode },
      );
    case 'history':
      return gap.record === 'pastGames'
        ? t('This backup lacks some moves of your recent games.')
        : t('This backup lacks some moves of your {mode} game.', { mode });
  }
}
