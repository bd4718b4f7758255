import type { DrawnSet } from './drawn-set';

export const FIRST_STEPS: DrawnSet = {
  name: 'First Steps',
  summary: 'Swaps, falls and cascades, in one to three moves.',
  puzzles: [
    {
      name: 'Draft 1',
      moves: 1,
      drawing: `
        . . R R G R G G`,
    },
    {
      name: 'Draft 2',
      moves: 1,
      drawing: `
        . R R Y . . . .
        . Y Y R . . . .`,
    },
    {
      name: 'Draft 3',
      moves: 1,
      drawing: `
        . R R P R P P .`,
    },
    {
      name: 'Draft 4',
      moves: 1,
      drawing: `
        . B . . . . . .
        . B . . . . . .
        . P . . . . . .
        . B P P . . . .`,
    },
    {
      name: 'Draft 5',
      moves: 1,
      drawing: `
        . . . O . . . .
        . . . O . . . .
        . . . G . . . .
        . . . O G G . .`,
    },
    {
      name: 'Draft 6',
      moves: 1,
      drawing: `
        . P . . . . . .
        . P . . . . . .
        . C . . . . . .
        . P C C . . . .`,
    },
    {
      name: 'Draft 7',
      moves: 1,
      drawing: `
        . . . C . . . .
        . B B C B C . .`,
    },
    {
      name: 'Draft 8',
      moves: 1,
      drawing: `
        . . C . . . . .
        . . C . . . . .
        . . G . . . . .
        . . C G G . . .`,
    },
    {
      name: 'Draft 9',
      moves: 1,
      drawing: `
        . . . . G . . .
        . . G C G C C .`,
    },
    {
      name: 'Draft 10',
      moves: 1,
      drawing: `
        . . . . O . . .
        . . . . O . . .
        . . . . B . . .
        . . . . O . . .
        . . . . B . . .
        . . . . B . . .`,
    },
    {
      name: 'Draft 11',
      moves: 2,
      drawing: `
        . . . . Y . . .
        . C . . Y . . .
        . C . . O . . .
        . O C O Y . . .`,
    },
    {
      name: 'Draft 12',
      moves: 2,
      drawing: `
        . C Y Y . . . .
        . Y C R C R R .`,
    },
  ],
};
