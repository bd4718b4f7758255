import type { DrawnSet } from './drawn-set';

export const BRIGHT_SPARKS: DrawnSet = {
  name: 'Bright Sparks',
  summary: 'Meet the specials, in two or three moves.',
  puzzles: [
    {
      name: 'Draft 13',
      moves: 2,
      drawing: `
        . . . C . . . .
        . . . C . . . .
        . . . P P . . .
        . . P P C P P .`,
    },
    {
      name: 'Draft 14',
      moves: 2,
      drawing: `
        . . G R . . . .
        . G P G . . . .
        . P R P R . . .`,
    },
    {
      name: 'Draft 15',
      moves: 2,
      drawing: `
        . . . R . . . .
        . . . R . . . .
        . . . B . . . .
        . . . O . . . .
        . . . B . . . .
        . . . B . . . .
        . O O R . . . .`,
    },
    {
      name: 'Draft 16',
      moves: 2,
      drawing: `
        . . . B . . . .
        . R Y Y . . . .
        . Y R B R B . .`,
    },
    {
      name: 'Draft 17',
      moves: 2,
      drawing: `
        . . . Y . . . .
        . . . G Y G G .
        . . . G Y G G .`,
    },
    {
      name: 'Draft 18',
      moves: 2,
      drawing: `
        . . . P . . . .
        . P Y R . . . .
        . R R P Y Y . .`,
    },
    {
      name: 'Draft 19',
      moves: 2,
      drawing: `
        . O C . . . . .
        . O C . . . . .
        . C R O R R . .`,
    },
    {
      name: 'Draft 20',
      moves: 2,
      drawing: `
        . . . . Y . . .
        . . . . G . . .
        . . . . G . . .
        . . . . R . . .
        . . R R Y G Y .`,
    },
    {
      name: 'Draft 21',
      moves: 3,
      drawing: `
        . . . P O . . .
        . . . P Y . . .
        . . . Y P . . .
        . . . P P . . .
        . . . O Y . . .
        . . . O P . . .`,
    },
    {
      name: 'Draft 22',
      moves: 3,
      drawing: `
        . . . P . . . .
        . O O Y P Y . .
        . P P O P P Y .`,
    },
    {
      name: 'Draft 23',
      moves: 3,
      drawing: `
        . P . . . . . .
        . P . . . . . .
        . C . C P P . .
        . P P B C B B .`,
    },
    {
      name: 'Draft 24',
      moves: 3,
      drawing: `
        . . . C . . . .
        . . . Y Y . . .
        . . C P C C . .
        . C P C Y P . .`,
    },
  ],
};
