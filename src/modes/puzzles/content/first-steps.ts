import type { DrawnSet } from './drawn-set';

export const FIRST_STEPS: DrawnSet = {
  name: 'First Steps',
  summary: 'Swaps, falls and combos, in one or two moves.',
  puzzles: [
    {
      name: 'Opening Move',
      moves: 1,
      drawing: `
        R  R  C  R  C  C`,
    },
    {
      name: 'Side by Side',
      moves: 1,
      drawing: `
        Y  B
        B  Y
        Y  B`,
    },
    {
      name: 'Drop In',
      moves: 1,
      drawing: `
        .  G  G  .
        P  P  G  P`,
    },
    {
      name: 'Dominoes',
      moves: 1,
      drawing: `
        .  .  R  .  .
        .  O  C  R  .
        O  C  O  C  R`,
    },
    {
      name: 'Next in Line',
      moves: 2,
      drawing: `
        P  .  .  .
        P  .  .  .
        G  P  Y  .
        Y  Y  G  G`,
    },
    {
      name: 'After You',
      moves: 2,
      drawing: `
        B  R  G
        G  B  R
        G  B  R`,
    },
    {
      name: 'Mind the Gap',
      moves: 2,
      drawing: `
        C  .  .  .  .  O
        C  .  .  .  .  P
        P  .  .  .  .  P
        C  P  P  O  P  O`,
    },
    {
      name: 'Long Table',
      moves: 2,
      drawing: `
        .  .  R  Y  G  Y  .  .
        Y  Y  G  R  R  G  Y  Y`,
    },
    {
      name: 'Totem',
      moves: 2,
      drawing: `
        G  O
        O  G
        O  G
        B  O
        O  B
        O  B`,
    },
    {
      name: 'Doorstep',
      moves: 2,
      drawing: `
        .  .  .  C  P
        .  .  .  C  P
        .  .  C  Y  C
        Y  Y  C  C  P`,
    },
    {
      name: 'Armchair',
      moves: 2,
      drawing: `
        O  .  .  .
        O  .  .  .
        R  .  .  B
        R  R  B  R
        O  R  R  B`,
    },
    {
      name: 'Molehill',
      moves: 2,
      drawing: `
        .  .  P  O  .  .
        .  Y  Y  O  Y  .
        P  P  G  G  O  G`,
    },
  ],
};
