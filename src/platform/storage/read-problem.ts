/** Why a backup file, or a past game, cannot be read. */
export type ReadProblem =
  | {
      readonly type:
        | 'fileEmpty'
        | 'fileNotUnicode'
        | 'fileCutShort'
        | 'fileBroken'
        | 'notABackup'
        | 'newerBackup'
        | 'pastGameUnreadable';
    }
  | { readonly type: 'fileTooLarge'; readonly megabytes: number }
  /** `place` is the path to the first field that is wrong. */
  | { readonly type: 'damagedBackup'; readonly place: string };

declare module '../../engine/problem' {
  interface ProblemKinds {
    read: ReadProblem;
  }
}
