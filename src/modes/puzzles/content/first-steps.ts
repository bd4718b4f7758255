import { msg } from '../../../engine/message';
import type { DrawnSet } from './drawn-set';

export const FIRST_STEPS: DrawnSet = {
  name: msg('First Steps', 'set of puzzles'),
  summary: msg('Learn the basics in one or two moves.'),
  puzzles: [
    {
      name: msg('Opening Move', 'puzzle'),
      moves: 1,
      drawing: `
        R  R  C  R  C  C`,
    },
    {
      name: msg('Side by Side', 'puzzle'),
      moves: 1,
      drawing: `
        Y  B
        B  Y
        Y  B`,
    },
    {
      name: msg('Drop In', 'puzzle'),
      moves: 1,
      drawing: `
        .  G  G  .
        P  P  G  P`,
    },
    {
      name: msg('Dominoes', 'puzzle'),
      moves: 1,
      drawing: `
        .  .  R  .  .
        .  O  C  R  .
        O  C  O  C  R`,
    },
    {
      name: msg('Next in Line', 'puzzle'),
      moves: 2,
      drawing: `
        P  .  .  .
        P  .  .  .
        G  P  Y  .
        Y  Y  G  G`,
    },
    {
      name: msg('After You', 'puzzle'),
      moves: 2,
      drawing: `
        B  R  G
        G  B  R
        G  B  R`,
    },
    {
      name: msg('Mind the Gap', 'puzzle'),
      moves: 2,
      drawing: `
        C  .  .  .  .  O
        C  .  .  .  .  P
        P  .  .  .  .  P
        C  P  P  O  P  O`,
    },
    {
      name: msg('Long Table', 'puzzle'),
      moves: 2,
      drawing: `
        .  .  R  Y  G  Y  .  .
        Y  Y  G  R  R  G  Y  Y`,
    },
    {
      name: msg('Totem', 'puzzle'),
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
      name: msg('Doorstep', 'puzzle'),
      moves: 2,
      drawing: `
        .  .  .  C  P
        .  .  .  C  P
        .  .  C  Y  C
        Y  Y  C  C  P`,
    },
    {
      name: msg('Armchair', 'puzzle'),
      moves: 2,
      drawing: `
        O  .  .  .
        O  .  .  .
        R  .  .  B
        R  R  B  R
        O  R  R  B`,
    },
    {
      name: msg('Molehill', 'puzzle'),
      moves: 2,
      drawing: `
        .  .  P  O  .  .
        .  Y  Y  O  Y  .
        P  P  G  G  O  G`,
    },
  ],
};
