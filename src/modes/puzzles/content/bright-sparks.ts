import { msg } from '../../../engine/message';
import type { DrawnSet } from './drawn-set';

export const BRIGHT_SPARKS: DrawnSet = {
  name: msg('Bright Sparks', 'set of puzzles'),
  summary: msg('Use special gems to win in two or three moves.'),
  puzzles: [
    {
      name: msg('Candle', 'puzzle'),
      moves: 2,
      drawing: `
        .  .  Yf .  .
        .  .  B  .  .
        .  .  B  .  .
        .  Y  Y  B  .
        Y  P  B  Y  Y`,
    },
    {
      name: msg('Wishing Star', 'puzzle'),
      moves: 2,
      drawing: `
        .  .  .  .  .  .  Ys
        Y  .  C  .  .  Y  C
        B  B  Y  B  C  Y  Y`,
    },
    {
      name: msg('Magic Box', 'puzzle'),
      moves: 2,
      drawing: `
        P  .  .  R
        G  P  R  P
        G  H  G  R`,
    },
    {
      name: msg('Joker', 'puzzle'),
      moves: 2,
      drawing: `
        R  .  .  .  G
        R  O  W  G  O
        O  R  O  O  G`,
    },
    {
      name: msg('Tinderbox', 'puzzle'),
      moves: 3,
      drawing: `
        .  .  O  R  .  .
        .  .  R  Y  .  .
        .  R  Y  R  Y  .
        R  R  Y  Y  R  Y`,
    },
    {
      name: msg('Rainbow’s End', 'puzzle'),
      moves: 3,
      drawing: `
        R  B  .  .  .  .  .
        R  B  G  G  .  .  .
        B  G  R  G  G  .  .
        G  G  Y  R  G  G  Z`,
    },
    {
      name: msg('High Five', 'puzzle'),
      moves: 3,
      drawing: `
        .  C  .  C  .
        O  O  P  O  O
        O  P  C  P  P
        P  O  O  P  O`,
    },
    {
      name: msg('Crossroads', 'puzzle'),
      moves: 3,
      drawing: `
        .  .  .  B  B  .  .  .
        .  .  .  Y  Y  .  .  .
        .  .  .  G  Y  .  .  .
        .  .  .  Y  G  .  .  .
        B  B  G  G  Y  G  Y  B`,
    },
    {
      name: msg('Short Fuse', 'puzzle'),
      moves: 3,
      drawing: `
        .  .  .  .  .  Cf R  .
        .  .  .  .  C  R  C  C
        O  Rf R  O  O  R  O  O`,
    },
    {
      name: msg('Double Agent', 'puzzle'),
      moves: 3,
      drawing: `
        W  .  .  W
        B  .  .  B
        Y  B  G  P
        Y  B  Y  G
        B  Y  B  G`,
    },
    {
      name: msg('Fireworks', 'puzzle'),
      moves: 3,
      drawing: `
        .  Cs .  .  .  .
        .  O  .  .  Cf .
        .  G  .  .  G  .
        C  O  G  G  C  G
        O  G  C  P  G  G`,
    },
    {
      name: msg('Jack-in-the-Box', 'puzzle'),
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
