import type { DrawnSet } from './drawn-set';

export const HALL_OF_MIRRORS: DrawnSet = {
  name: 'Hall of Mirrors',
  summary: 'Both sides alike, in four or five moves.',
  puzzles: [
    {
      name: 'Draft 37',
      moves: 4,
      drawing: `
        . . . P . . . .
        . G Y G . . . .
        . G Y P . . . .
        . P G G . . . .
        . G G Y G G . .`,
    },
    {
      name: 'Draft 38',
      moves: 4,
      drawing: `
        . . P . . . . .
        . . P . . . . .
        . . Y . . . . .
        . . P . O . . .
        . . O . Y . . .
        . . P O O . . .
        . Y O P O P . .`,
    },
    {
      name: 'Draft 39',
      moves: 4,
      drawing: `
        . . G . O . . .
        . . G . G . . .
        . . O . R . . .
        . . R R G . . .
        . O G R R G R .`,
    },
    {
      name: 'Draft 40',
      moves: 4,
      drawing: `
        . . . C C B . .
        . . . P B C . .
        . . . C C B . .
        . C C P C P C .`,
    },
    {
      name: 'Draft 41',
      moves: 5,
      drawing: `
        . . O . O . . .
        . O R . O . . .
        . R G G R . . .
        . G R G O . . .
        . R G O G R . .`,
    },
    {
      name: 'Draft 42',
      moves: 5,
      drawing: `
        . . . C C . . .
        . . . C O . . .
        . . C O P . . .
        . . P O C . . .
        . . P C O P . .
        . . O O P P . .`,
    },
    {
      name: 'Draft 43',
      moves: 5,
      drawing: `
        . . . . P C . .
        . . . C B P P .
        . B P P C B C .
        . P B C B B C .`,
    },
    {
      name: 'Draft 44',
      moves: 5,
      drawing: `
        . . . G . . . .
        . . . R . . . .
        . . . R . . . .
        . . . G . . . .
        . . C G R R . .
        . . C C R G R .
        . . G C G C C .`,
    },
    {
      name: 'Draft 45',
      moves: 5,
      drawing: `
        . O . . . . . .
        . Y . . . . . .
        . Y . . B . . .
        . O O B Y . . .
        . O Y Y B . . .
        . Y Y O O Y Y .`,
    },
    {
      name: 'Draft 46',
      moves: 5,
      drawing: `
        . . . O . . . .
        . . . O . . . .
        . . . C . . . .
        . . . C . . . .
        . . . O O . . .
        . . . O O . . .
        . . B C C O C .
        . . C B O B O .`,
    },
    {
      name: 'Draft 47',
      moves: 5,
      drawing: `
        . . . . G . . .
        . . . . O . . .
        . . . Y G G . .
        . . . G G O . .
        . . Y G Y O G .
        . . O O G G O .`,
    },
    {
      name: 'Draft 48',
      moves: 5,
      drawing: `
        . . . . C . . .
        . . . . P . . .
        . . . . O . . .
        . . O . P . . .
        . . P . P . . .
        . . O . C . . .
        . . P O P . . .
        . O P C O P P .`,
    },
  ],
};
