/** An icon, a name and what it means. */
export interface Line {
  readonly icon: string;
  readonly name: string;
  readonly text: string;
}
