export interface Painted {
  readonly image: string;
  /** Its width over its height. */
  readonly aspect: number;
}

/** The picture of each cave that is on the screen now, by the cave's number. */
export const painted: Partial<Record<number, Painted>> = $state({});
