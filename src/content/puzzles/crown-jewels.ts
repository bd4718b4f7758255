import type { DrawnSet } from './drawn-set';

export const CROWN_JEWELS: DrawnSet = {
  name: 'Crown Jewels',
  summary: 'The hardest of all, in five or six moves.',
  puzzles: [
    {
      name: 'Draft 49',
      moves: 5,
      drawing: `
        . P . . . . . .
        . O . B . . . .
        . P . B . . . .
        . P . P . . . .
        . O . B . . . .
        . P . O P O . .
        . P P O O P . .`,
    },
    {
      name: 'Draft 50',
      moves: 5,
      drawing: `
        . . . . G . . .
        . . . . P . . .
        . . . . P . . .
        . . . . B . . .
        . G . B G . . .
        . G B P P B . .
        . P G B P B G .`,
    },
    {
      name: 'Draft 51',
      moves: 6,
      drawing: `
        . . . . P . . .
        . . . . P . . .
        . . . P C . . .
        . . . Y P . . .
        . Y . P P . . .
        . Y P Y C C Y .
        . C P P C Y C .`,
    },
    {
      name: 'Draft 52',
      moves: 6,
      drawing: `
        . . . . O . . .
        . . . . O . . .
        . . . . Y . . .
        . Y . . O . . .
        . Y . . Y . . .
        . P . O P . . .
        . Y O O Y Y . .
        . O P Y Y O O .`,
    },
    {
      name: 'Draft 53',
      moves: 6,
      drawing: `
        . G . . . . . .
        . R . . . . . .
        . R . . . . . .
        . O R . . . . .
        . R R O O G . .
        . G O R G O . .
        . O R G G R R .`,
    },
    {
      name: 'Draft 54',
      moves: 6,
      drawing: `
        . O . . . . . .
        . B . . . . . .
        . O . R B . . .
        . R . O B . . .
        . R . O R . . .
        . B R B O . . .
        . O O B R O O .`,
    },
    {
      name: 'Draft 55',
      moves: 6,
      drawing: `
        . . . C . . . .
        . . . O . . . .
        . C . O . . . .
        . C . Y . . . .
        . O . O . . . .
        . C . O O . . .
        . O . Y Y O . .
        . C O O C O O .`,
    },
    {
      name: 'Draft 56',
      moves: 6,
      drawing: `
        . . . . Y . . .
        . . . . G . . .
        . . . . Y . . .
        . . . . G . . .
        . . Y Y G Y . .
        . . Y Y C G . .
        . . C G C C . .
        . . G Y Y C C .`,
    },
    {
      name: 'Draft 57',
      moves: 6,
      drawing: `
        . . . . O . . .
        . . G G O . . .
        . . G O G . . .
        . . Y G Y . . .
        . . G G O G G .
        . O G Y O G G .`,
    },
    {
      name: 'Draft 58',
      moves: 6,
      drawing: `
        . . . O . . . .
        . . . G . . . .
        . . . O G . . .
        . . . Y O . . .
        . Y O G G . . .
        . G Y Y O O . .
        . G Y O Y O O .`,
    },
    {
      name: 'Draft 59',
      moves: 6,
      drawing: `
        . B . . . . . .
        . G G . . . . .
        . C B . G . . .
        . G C . G . . .
        . B G G C . . .
        . B C B B . . .
        . G C C G . . .`,
    },
    {
      name: 'Draft 60',
      moves: 6,
      drawing: `
        . . . C . . . .
        . . P C . . . .
        . R R P . . . .
        . P R C . . . .
        . R C R . . . .
        . P C P C . . .
        . C P C C R . .`,
    },
  ],
};
