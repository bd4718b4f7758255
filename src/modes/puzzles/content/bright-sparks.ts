import type { DrawnSet } from './drawn-set';

export const BRIGHT_SPARKS: DrawnSet = {
  name: 'Bright Sparks',
  summary: 'Each one turns on a special. Two or three moves.',
  puzzles: [
    {
      name: 'Candle',
      moves: 2,
      drawing: `
        .  .  Yf .  .
        .  .  B  .  .
        .  .  B  .  .
        .  Y  Y  B  .
        Y  P  B  Y  Y`,
    },
    {
      name: 'Wishing Star',
      moves: 2,
      drawing: `
        .  .  .  .  .  .  Ys
        Y  .  C  .  .  Y  C
        B  B  Y  B  C  Y  Y`,
    },
    {
      name: 'Magic Box',
      moves: 2,
      drawing: `
        P  .  .  R
        G  P  R  P
        G  H  G  R`,
    },
    {
      name: 'Joker',
      moves: 2,
      drawing: `
        R  .  .  .  G
        R  O  W  G  O
        O  R  O  O  G`,
    },
    {
      name: 'Tinderbox',
      moves: 3,
      drawing: `
        .  .  O  R  .  .
        .  .  R  Y  .  .
        .  R  Y  R  Y  .
        R  R  Y  Y  R  Y`,
    },
    {
      name: 'Rainbow’s End',
      moves: 3,
      drawing: `
        R  B  .  .  .  .  .
        R  B  G  G  .  .  .
        B  G  R  G  G  .  .
        G  G  Y  R  G  G  Z`,
    },
    {
      name: 'High Five',
      moves: 3,
      drawing: `
        .  C  .  C  .
        O  O  P  O  O
        O  P  C  P  P
        P  O  O  P  O`,
    },
    {
      name: 'Crossroads',
      moves: 3,
      drawing: `
        .  .  .  B  B  .  .  .
        .  .  .  Y  Y  .  .  .
        .  .  .  G  Y  .  .  .
        .  .  .  Y  G  .  .  .
        B  B  G  G  Y  G  Y  B`,
    },
    {
      name: 'Short Fuse',
      moves: 3,
      drawing: `
        .  .  .  .  .  Cf R  .
        .  .  .  .  C  R  C  C
        O  Rf R  O  O  R  O  O`,
    },
    {
      name: 'Double Agent',
      moves: 3,
      drawing: `
        W  .  .  W
        B  .  .  B
        Y  B  G  P
        Y  B  Y  G
        B  Y  B  G`,
    },
    {
      name: 'Fireworks',
      moves: 3,
      drawing: `
        .  Cs .  .  .  .
        .  O  .  .  Cf .
        .  G  .  .  G  .
        C  O  G  G  C  G
        O  G  C  P  G  G`,
    },
    {
      name: 'Jack-in-the-Box',
      moves: 3,
      drawing: `
        .  H  .
        .  Y  .
        Y  R  C
        R  Y  P
        P  R  R
        R  R  P`,
    },
  ],
};
