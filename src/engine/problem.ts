/** Why something cannot be done, as a code with its facts. platform/words has the words for each. */

/** @public Whoever has problems of its own adds their union here, with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ProblemKinds {}

export type Problem = ProblemKinds[keyof ProblemKinds];

/** A table of words for some problems, by their `type`. Its type demands that none is left out. */
export type ProblemWords<Kinds extends { readonly type: string }> = {
  readonly [Type in Kinds['type']]: (problem: Kinds & { readonly type: Type }) => string;
};
