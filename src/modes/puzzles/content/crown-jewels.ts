import { msg } from '../../../engine/message';
import type { DrawnSet } from './drawn-set';

export const CROWN_JEWELS: DrawnSet = {
  name: msg('Crown Jewels', 'set of puzzles'),
  summary: msg('The hardest of all, in five or six moves.'),
  puzzles: [
    {
      name: msg('Tiara', 'puzzle'),
      moves: 5,
      drawing: `
        .  .  .  Cs .  .  .
        .  C  .  P  .  C  .
        .  C  Y  C  Y  C  .
        C  Y  P  C  P  Y  C
        P  Y  C  P  C  Y  P`,
    },
    {
      name: msg('Throne', 'puzzle'),
      moves: 5,
      drawing: `
        R  .  .  .  .
        P  .  .  .  .
        P  .  .  .  .
        R  .  .  .  Y
        Y  .  .  .  Y
        R  P  R  R  P
        R  R  Y  R  R
        P  P  Y  Y  R`,
    },
    {
      name: msg('Sceptre', 'puzzle'),
      moves: 5,
      drawing: `
        .  .  Z  .  .
        .  .  O  .  .
        .  .  B  .  .
        .  Y  Y  G  .
        .  B  Y  Y  .
        .  Y  O  B  .
        O  G  G  O  O
        O  Y  O  G  G`,
    },
    {
      name: msg('Treasure Chest', 'puzzle'),
      moves: 5,
      drawing: `
        .  R  G  Y  O  .
        G  Y  Y  G  O  Y
        Y  R  G  O  Y  G
        R  G  R  R  G  G`,
    },
    {
      name: msg('Pipe Organ', 'puzzle'),
      moves: 6,
      drawing: `
        .  .  .  .  .  B
        .  .  .  .  B  B
        .  .  .  C  O  C
        .  .  C  C  B  O
        .  C  O  O  B  C
        O  C  C  B  C  O
        C  B  C  C  O  C`,
    },
    {
      name: msg('Castle', 'puzzle'),
      moves: 6,
      drawing: `
        B  .  .  .  .  R
        B  .  R  B  .  R
        R  B  R  R  B  C
        B  R  B  C  B  B
        R  B  C  B  C  R
        R  B  C  C  R  R`,
    },
    {
      name: msg('Dragon', 'puzzle'),
      moves: 6,
      drawing: `
        Rf R  .  .  .  .  .  .
        R  Y  .  .  G  .  .  .
        Y  G  .  Y  Y  G  .  R
        Y  G  Y  Y  G  Y  .  R
        R  Y  Y  G  Y  Y  R  G`,
    },
    {
      name: msg('Candelabra', 'puzzle'),
      moves: 6,
      drawing: `
        .  .  .  Of .  .  .
        Of .  .  Y  .  .  Of
        B  .  .  B  .  .  B
        O  B  B  Y  B  B  O
        B  Y  O  Y  O  Y  B`,
    },
    {
      name: msg('Skyline', 'puzzle'),
      moves: 6,
      drawing: `
        .  .  P  .  .  Y  .  .
        .  .  B  .  .  P  B  .
        .  .  P  Y  .  B  Y  .
        P  .  B  P  C  P  B  .
        B  P  B  B  P  C  B  .
        P  B  Y  Y  B  B  C  Y`,
    },
    {
      name: msg('The Forge', 'puzzle'),
      moves: 6,
      drawing: `
        O  C  .  .  .  .
        O  R  .  .  .  .
        C  O  .  C  C  O
        C  C  R  C  R  C
        R  O  C  R  O  R
        O  O  R  O  C  C`,
    },
    {
      name: msg('Cathedral', 'puzzle'),
      moves: 6,
      drawing: `
        .  G  .  P  .
        .  B  .  B  .
        .  O  W  G  .
        P  B  G  B  P
        P  B  B  O  G
        O  O  G  G  B
        B  P  O  B  P`,
    },
    {
      name: msg('The Crown', 'puzzle'),
      moves: 6,
      drawing: `
        Y  .  .  Ys .  .  Y
        Y  .  P  Y  P  .  Y
        R  P  R  P  R  P  R
        P  P  Y  R  Y  P  P
        P  R  R  P  R  R  P`,
    },
  ],
};
