import type { ProblemWords } from '../../engine/problem';
import { t } from '../language/t';
import type { ReadProblem } from '../storage/read-problem';

export const READ_PROBLEMS: ProblemWords<ReadProblem> = {
  fileEmpty: () => t('This file is empty. Copy it again, or export a new backup.'),
  fileCutShort: () => t('This file is cut short. Copy it again, or export a new backup.'),
  fileBroken: () => t('This file cannot be read. If it was edited, try the original.'),
  fileNotUnicode: () =>
    t(
      'This file has characters that cannot be read. If it was edited, try the original, or save it as UTF-8.',
    ),
  fileTooLarge: ({ megabytes }) =>
    t('This file is not a GemMatch backup, and at {megabytes, number} MB is too large to open.', {
      megabytes,
    }),
  notABackup: () =>
    t('This file is not a GemMatch backup. Look for one whose name starts with “{name}”.', {
      name: 'gemmatch-backup',
    }),
  newerBackup: () =>
    t('This backup comes from a newer version of GemMatch. Update the game first.'),
  damagedBackup: ({ place }) =>
    t('This backup is damaged: {place} is missing or not valid. Try another backup.', { place }),
  pastGameUnreadable: () => t('The moves of this game could not be read.'),
};
