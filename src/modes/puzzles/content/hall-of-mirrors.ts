import type { DrawnSet } from './drawn-set';

export const HALL_OF_MIRRORS: DrawnSet = {
  name: 'Hall of Mirrors',
  summary: 'Left and right are alike, in four or five moves.',
  puzzles: [
    {
      name: 'Bat',
      moves: 4,
      drawing: `
        P  .  .  .  .  .  P
        P  P  .  R  .  P  P
        B  P  P  R  P  P  B
        P  R  R  P  R  R  P`,
    },
    {
      name: 'Horseshoe',
      moves: 4,
      drawing: `
        C  .  .  .  .  C
        C  .  .  .  .  C
        B  C  .  .  C  B
        O  B  .  .  B  O
        B  O  B  B  O  B
        B  O  B  B  O  B`,
    },
    {
      name: 'Ziggurat',
      moves: 4,
      drawing: `
        .  .  .  G  .  .  .
        .  .  G  Y  G  .  .
        .  G  Y  G  Y  G  .
        .  O  O  Y  O  O  .
        Y  Y  O  Y  O  Y  Y`,
    },
    {
      name: 'Sundial',
      moves: 4,
      drawing: `
        .  .  W  .  .
        .  .  B  .  .
        P  .  C  .  P
        P  P  C  P  P
        C  P  B  P  C
        C  C  P  C  C`,
    },
    {
      name: 'Trident',
      moves: 5,
      drawing: `
        C  .  C  .  C
        Y  .  C  .  Y
        Y  .  G  .  Y
        G  G  C  G  G
        Y  C  G  C  Y
        G  C  G  C  G`,
    },
    {
      name: 'Butterfly',
      moves: 5,
      drawing: `
        B  P  .  .  .  P  B
        Y  B  Y  .  Y  B  Y
        P  Y  O  B  O  Y  P
        P  B  B  O  B  B  P`,
    },
    {
      name: 'Obelisk',
      moves: 5,
      drawing: `
        .  Y  Y  .
        .  R  R  .
        .  Y  Y  .
        .  Y  Y  .
        R  B  B  R
        R  Y  Y  R
        Y  B  B  Y
        Y  B  B  Y`,
    },
    {
      name: 'Rope Bridge',
      moves: 5,
      drawing: `
        .  R  .  .  .  .  R  .
        .  O  .  .  .  .  O  .
        .  O  O  .  .  O  O  .
        G  G  O  R  R  O  G  G
        R  O  G  O  O  G  O  R`,
    },
    {
      name: 'Owl',
      moves: 5,
      drawing: `
        P  .  .  .  P
        Y  Y  O  Y  Y
        Y  Yf P  Yf Y
        O  P  Y  P  O
        O  O  P  O  O`,
    },
    {
      name: 'Fountain',
      moves: 5,
      drawing: `
        .  .  .  C  .  .  .
        .  .  .  C  .  .  .
        .  .  G  B  G  .  .
        G  .  G  C  G  .  G
        G  C  B  G  B  C  G
        C  G  C  G  C  G  C`,
    },
    {
      name: 'Scarab',
      moves: 5,
      drawing: `
        .  .  .  P  P  .  .  .
        .  .  P  G  G  P  .  .
        .  .  G  P  P  G  .  .
        P  .  G  P  P  G  .  P
        G  G  C  G  G  C  G  G`,
    },
    {
      name: 'Looking Glass',
      moves: 5,
      drawing: `
        .  O  R  O  .
        C  R  P  R  C
        C  R  H  R  C
        P  C  P  C  P
        R  P  R  P  R`,
    },
  ],
};
