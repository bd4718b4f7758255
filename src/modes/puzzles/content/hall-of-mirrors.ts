import { msg } from '../../../engine/message';
import type { DrawnSet } from './drawn-set';

export const HALL_OF_MIRRORS: DrawnSet = {
  name: msg('Hall of Mirrors', 'set of puzzles'),
  summary: msg('Empty a symmetrical board in four or five moves.'),
  puzzles: [
    {
      name: msg('Bat', 'puzzle, shaped like the animal'),
      moves: 4,
      drawing: `
        P  .  .  .  .  .  P
        P  P  .  R  .  P  P
        B  P  P  R  P  P  B
        P  R  R  P  R  R  P`,
    },
    {
      name: msg('Horseshoe', 'puzzle'),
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
      name: msg('Ziggurat', 'puzzle'),
      moves: 4,
      drawing: `
        .  .  .  G  .  .  .
        .  .  G  Y  G  .  .
        .  G  Y  G  Y  G  .
        .  O  O  Y  O  O  .
        Y  Y  O  Y  O  Y  Y`,
    },
    {
      name: msg('Sundial', 'puzzle'),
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
      name: msg('Trident', 'puzzle'),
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
      name: msg('Butterfly', 'puzzle'),
      moves: 5,
      drawing: `
        B  P  .  .  .  P  B
        Y  B  Y  .  Y  B  Y
        P  Y  O  B  O  Y  P
        P  B  B  O  B  B  P`,
    },
    {
      name: msg('Obelisk', 'puzzle'),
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
      name: msg('Rope Bridge', 'puzzle'),
      moves: 5,
      drawing: `
        .  R  .  .  .  .  R  .
        .  O  .  .  .  .  O  .
        .  O  O  .  .  O  O  .
        G  G  O  R  R  O  G  G
        R  O  G  O  O  G  O  R`,
    },
    {
      name: msg('Owl', 'puzzle'),
      moves: 5,
      drawing: `
        P  .  .  .  P
        Y  Y  O  Y  Y
        Y  Yf P  Yf Y
        O  P  Y  P  O
        O  O  P  O  O`,
    },
    {
      name: msg('Fountain', 'puzzle'),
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
      name: msg('Scarab', 'puzzle'),
      moves: 5,
      drawing: `
        .  .  .  P  P  .  .  .
        .  .  P  G  G  P  .  .
        .  .  G  P  P  G  .  .
        P  .  G  P  P  G  .  P
        G  G  C  G  G  C  G  G`,
    },
    {
      name: msg('Looking Glass', 'puzzle'),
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
