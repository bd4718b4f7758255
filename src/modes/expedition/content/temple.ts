import type { Level } from '../rules/level';
import { clear } from './goals';

export const TEMPLE: readonly Level[] = [
  {
    name: 'The Way Down',
    idea: 'Clear the gems under an idol to bring it to the bottom.',
    colours: 'RYGCB',
    goals: [clear('idol')],
    moves: 12,
    stars: [1700, 2700],
    drawing: `
      _ _ _ . . _ _ _
      _ _ . . . . _ _
      _ . . . . I . _
      _ . I . . . . _
      _ . G . . . . _
      _ . G . . . . _
      _ _ Y G . . _ _
      _ _ _ . . _ _ _`,
  },
  {
    name: 'Side Steps',
    idea: 'An idol can be swapped sideways, into a shorter column.',
    colours: 'ROYCP',
    goals: [clear('idol')],
    moves: 16,
    stars: [4600, 6900],
    drawing: `
      . . I I I I . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      _ . . . . . . _
      _ . . . . . . _
      _ _ . . . . _ _
      _ _ _ . . _ _ _`,
  },
  {
    name: 'Gatekeepers',
    idea: 'The idols stand in pairs, so one match across can lower two.',
    colours: 'OYGBP',
    goals: [clear('idol')],
    moves: 18,
    stars: [4500, 7200],
    drawing: `
      . _ . _ _ . _ .
      . . . _ _ . . .
      . I I . . I I .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . _ _ . . .`,
  },
  {
    name: 'Hourglass',
    idea: 'Idols at the side skip the neck, and land in the lower glass.',
    colours: 'ROYGC',
    goals: [clear('idol')],
    moves: 20,
    stars: [4300, 6100],
    drawing: `
      . I . I I . I .
      . . . . . . . .
      _ . . . . . . _
      _ _ _ . . _ _ _
      _ _ _ . . _ _ _
      _ . . . . . . _
      . . . . . . . .
      . . . . . . . .`,
  },
  {
    name: 'Trapdoors',
    idea: 'An idol drops straight past a gap in the floor.',
    colours: 'RYGCB',
    goals: [clear('idol')],
    moves: 23,
    stars: [4700, 7000],
    drawing: `
      _ . I . . I . _
      . . . . . . . .
      . . _ . . _ . .
      . . . I I . . .
      . . . . . . . .
      . . . _ _ . . .
      . . . . . . . .
      _ . . . . . . _`,
  },
  {
    name: 'Sealed Door',
    idea: 'Chains bar the door. Break them, or take the idols round.',
    colours: 'ROGBP',
    goals: [clear('idol')],
    moves: 14,
    stars: [2700, 4600],
    drawing: `
      _ _ _ I I _ _ _
      _ _ . . . . _ _
      _ . . . . . . _
      _ . . . . . . _
      _ . . . . . . _
      _ . . . . . . _
      _ . . . . . . _
      _ . . @ @ . . _`,
  },
  {
    name: 'Pedestals',
    idea: 'Knock the rock from under each idol.',
    colours: 'ROYCB',
    goals: [clear('idol')],
    moves: 13,
    stars: [4700, 7900],
    drawing: `
      _ _ . . . . _ _
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . I I . . .
      . I . K K . I .
      . K . K K . K .
      . K . K K . K .`,
  },
  {
    name: 'Procession',
    idea: 'Six idols wait on a stair, each with its own column to clear.',
    colours: 'OYGCP',
    goals: [clear('idol')],
    moves: 22,
    stars: [2900, 4200],
    drawing: `
      _ I _ _ _ _ _ _
      . . I _ _ _ _ _
      . . . I _ _ _ _
      . . . . I _ _ _
      . . . . . I _ _
      _ . . . . . I _
      _ _ . . . . . .
      _ _ _ . . . . .`,
  },
  {
    name: 'Cold Chalice',
    idea: 'Thaw the cup, and send the idols down its stem.',
    colours: 'RYGBP',
    goals: [clear('idol'), clear('frost')],
    moves: 16,
    stars: [3800, 5900],
    drawing: `
      . . . I I . . .
      . 1 . . . . 1 .
      . 2 2 . . 2 2 .
      _ . 2 2 2 2 . _
      _ _ . 2 2 . _ _
      _ _ _ . . _ _ _
      _ _ . . . . _ _
      _ . . . . . . _`,
  },
  {
    name: 'Inner Sanctum',
    idea: 'Rock and chains guard the idols of the last hall.',
    colours: 'ROYGB',
    goals: [clear('idol'), clear('chained')],
    moves: 19,
    stars: [4700, 7100],
    drawing: `
      _ _ _ I I _ _ _
      _ . . . . . . _
      _ . I . . I . _
      . . . @ @ . . .
      . . @ . . @ . .
      . . . @ @ . . .
      . . K K K K . .
      . . K K K K . .`,
  },
];
