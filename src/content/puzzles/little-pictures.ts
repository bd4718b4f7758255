import type { DrawnSet } from './drawn-set';

export const LITTLE_PICTURES: DrawnSet = {
  name: 'Little Pictures',
  summary: 'Take a picture apart in three or four moves.',
  puzzles: [
    {
      name: 'Draft 25',
      moves: 3,
      drawing: `
        . . . . P . . .
        . . . . Y . . .
        . Y . . Y . . .
        . Y . Y C . . .
        . P Y P C C . .`,
    },
    {
      name: 'Draft 26',
      moves: 3,
      drawing: `
        . . . O . . . .
        . . . C P . . .
        . . C O C O . .
        . P C P C C . .`,
    },
    {
      name: 'Draft 27',
      moves: 3,
      drawing: `
        . . O R . . . .
        . . R O G . . .
        . . G G O . . .
        . O R O O . . .`,
    },
    {
      name: 'Draft 28',
      moves: 3,
      drawing: `
        . Y C Y . . . .
        . C Y Y . . . .
        . Y Y R . . . .
        . R R C . . . .`,
    },
    {
      name: 'Draft 29',
      moves: 3,
      drawing: `
        . B B . . . . .
        . B B . . . . .
        . P C . . . . .
        . B B P . . . .
        . C P C . . . .`,
    },
    {
      name: 'Draft 30',
      moves: 3,
      drawing: `
        . R . B O . . .
        . R . O B B . .
        . O O R O O . .`,
    },
    {
      name: 'Draft 31',
      moves: 4,
      drawing: `
        . . B . . . . .
        . . Y . . . . .
        . . Y . . . . .
        . O O . . . . .
        . B Y . . . . .
        . Y O . . . . .
        . O O Y . . . .
        . B Y O . . . .`,
    },
    {
      name: 'Draft 32',
      moves: 4,
      drawing: `
        . . . . B . . .
        . . . . P P . .
        . . . . G B P .
        . . . P B B G .
        . . B B P G P .`,
    },
    {
      name: 'Draft 33',
      moves: 4,
      drawing: `
        . . C . . . . .
        . C P G C . . .
        . P C P G G . .
        . C G C G G . .`,
    },
    {
      name: 'Draft 34',
      moves: 4,
      drawing: `
        . . . B . . . .
        . . P P B . . .
        . . G B P . . .
        . . P G B . . .
        . G P B B P . .`,
    },
    {
      name: 'Draft 35',
      moves: 4,
      drawing: `
        . . . . O . . .
        . . . . B . . .
        . . . . R . . .
        . . . . B . . .
        . . . R B . . .
        . . . O R . . .
        . . . R O B . .
        . . . B R R B .`,
    },
    {
      name: 'Draft 36',
      moves: 4,
      drawing: `
        . . . O . . . .
        . . . C O C . .
        . . . O P O . .
        . . . C C P P .
        . . . O C C O .`,
    },
  ],
};
