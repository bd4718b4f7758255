import { msg } from '../../../engine/message';
import type { DrawnSet } from './drawn-set';

export const LITTLE_PICTURES: DrawnSet = {
  name: msg('Little Pictures', 'set of puzzles'),
  summary: msg('Take a picture apart in three or four moves.'),
  puzzles: [
    {
      name: msg('Cottage', 'puzzle'),
      moves: 3,
      drawing: `
        .  .  .  Of .
        .  .  O  R  .
        .  R  O  R  .
        O  O  R  O  R
        Y  Y  C  C  Y
        C  C  Y  C  C`,
    },
    {
      name: msg('Sailing Boat', 'puzzle'),
      moves: 3,
      drawing: `
        .  .  Rf .  .  .
        .  .  Y  R  .  .
        .  .  Y  R  R  .
        C  .  R  Y  R  C
        Y  Y  B  Y  C  C`,
    },
    {
      name: msg('Snail', 'puzzle'),
      moves: 3,
      drawing: `
        .  .  .  .  P  O  .  .
        Y  .  .  O  O  P  O  .
        G  G  .  O  H  O  O  .
        G  Y  Y  G  O  O  G  G`,
    },
    {
      name: msg('Old Boot', 'puzzle'),
      moves: 3,
      drawing: `
        R  O  .  .  .  .
        O  R  .  .  .  .
        R  R  .  .  .  .
        R  O  R  O  R  R
        O  R  P  O  P  P`,
    },
    {
      name: msg('Cat', 'puzzle'),
      moves: 4,
      drawing: `
        O  .  .  .  .  Y
        Y  Y  .  .  O  Y
        Y  W  O  Y  W  O
        P  O  Y  O  Y  Y
        Y  P  P  O  O  Y`,
    },
    {
      name: msg('Fir Tree', 'puzzle'),
      moves: 4,
      drawing: `
        .  .  .  Ys .  .  .
        .  .  .  G  .  .  .
        .  .  C  G  G  .  .
        .  .  C  R  G  .  .
        .  C  G  C  R  C  .
        C  Y  C  R  C  Y  C`,
    },
    {
      name: msg('Birthday Cake', 'puzzle'),
      moves: 4,
      drawing: `
        .  Yf .  Yf .
        .  R  .  P  .
        R  P  R  P  P
        P  Y  P  Y  Y
        P  R  R  P  R`,
    },
    {
      name: msg('Steam Train', 'puzzle'),
      moves: 4,
      drawing: `
        .  .  .  .  .  .  R  G
        .  B  .  .  .  .  R  R
        .  G  R  G  R  G  G  R
        .  G  G  R  R  G  R  G
        B  B  R  G  G  R  G  R`,
    },
    {
      name: msg('Lighthouse', 'puzzle'),
      moves: 4,
      drawing: `
        .  .  .  Ys .  .  .
        .  .  .  Y  .  .  .
        .  .  Y  R  Y  .  .
        .  .  R  R  Y  .  .
        .  .  Y  Y  R  .  .
        .  B  R  R  Y  B  .
        B  C  B  C  B  C  B`,
    },
    {
      name: msg('Frog', 'puzzle'),
      moves: 4,
      drawing: `
        .  Y  .  .  Y  .
        .  G  C  G  G  .
        G  C  G  C  G  C
        C  G  Y  Y  C  G
        G  C  Y  Y  C  C`,
    },
    {
      name: msg('Volcano', 'puzzle'),
      moves: 4,
      drawing: `
        .  .  .  Rf Of .  .  .
        .  .  .  O  R  .  .  .
        .  .  B  O  R  B  .  .
        .  B  O  R  O  O  P  .
        B  P  P  O  P  B  O  O`,
    },
    {
      name: msg('Rocket', 'puzzle'),
      moves: 4,
      drawing: `
        .  .  C  .  .
        .  B  B  C  .
        .  B  C  C  .
        .  C  B  B  .
        .  B  C  B  .
        R  C  B  C  R
        R  O  Of R  O`,
    },
  ],
};
