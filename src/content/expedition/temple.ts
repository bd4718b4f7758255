import type { Level } from '../../rules/expedition/level';
import { clear } from './goals';

export const TEMPLE: readonly Level[] = [
  {
    name: 'The Way Down',
    idea: 'Clear the gems under an idol to bring it to the bottom.',
    colours: 'RYGCB',
    goals: [clear('idol')],
    moves: 14,
    stars: [3000, 6000],
    drawing: `
      _ _ _ . . _ _ _
      _ _ . . . I _ _
      _ . . . . . . _
      _ . I . . . . _
      _ . G . . . . _
      _ . G . . . . _
      _ . Y G . . . _
      _ _ _ . . _ _ _`,
  },
  {
    name: 'Side Steps',
    idea: 'An idol can be swapped sideways, into a shorter column.',
    colours: 'ROYCP',
    goals: [clear('idol')],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      . . . I I . . .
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
    idea: 'Each tower has its idol, and little room to work in.',
    colours: 'OYGBP',
    goals: [clear('idol')],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      _ I _ _ _ _ I _
      . . . _ _ . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . _ _ . . .
      . . . _ _ . . .`,
  },
  {
    name: 'Hourglass',
    idea: 'Both idols must pass through the narrow neck.',
    colours: 'ROYGC',
    goals: [clear('idol')],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      . . . I I . . .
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
    colours: 'RYGCBP',
    goals: [clear('idol')],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      _ . I . . I . _
      . . . . . . . .
      . . _ . . _ . .
      . I _ . . _ I .
      . . . . . . . .
      . _ . . . . _ .
      . . . . . . . .
      _ . . . . . . _`,
  },
  {
    name: 'Sealed Door',
    idea: 'The idols cannot leave until the chains under them are broken.',
    colours: 'ROGBP',
    goals: [clear('idol')],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      _  _  _  _  _  _  _  _
      _  _  .  I  I  .  _  _
      _  .  .  .  .  .  .  _
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  O@ O@ .  .  .
      _  _  _  _  _  _  _  _`,
  },
  {
    name: 'Pedestals',
    idea: 'Knock the rock from under each idol.',
    colours: 'ROYCBP',
    goals: [clear('idol')],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      _ _ . . . . _ _
      . . . . . . . .
      . . . . . . . .
      . I . . . . I .
      . K . I I . K .
      . K . K K . K .
      . K . K K . K .
      _ K _ K K _ K _`,
  },
  {
    name: 'Procession',
    idea: 'Six idols on a stair: a match across brings three down a step.',
    colours: 'OYGCP',
    goals: [clear('idol')],
    moves: 22,
    stars: [3000, 6000],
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
    idea: 'Thaw the cup, and send the idol down its stem.',
    colours: 'RYGBP',
    goals: [clear('idol'), clear('frost')],
    moves: 22,
    stars: [3000, 6000],
    drawing: `
      . . . I . . . .
      . 1 . . . . 1 .
      . 1 1 . . 1 1 .
      _ . 1 1 1 1 . _
      _ _ . 1 1 . _ _
      _ _ _ . . _ _ _
      _ _ . . . . _ _
      _ . . . . . . _`,
  },
  {
    name: 'Inner Sanctum',
    idea: 'Rock and chains guard the last three idols.',
    colours: 'ROYGCB',
    goals: [clear('idol'), clear('chained')],
    moves: 26,
    stars: [3000, 6000],
    drawing: `
      _  _  _  I  .  _  _  _
      _  .  .  .  .  .  .  _
      .  I  .  .  .  .  I  .
      .  .  .  @  @  .  .  .
      .  .  @  Rf Bf @  .  .
      .  K  .  .  .  .  K  .
      .  .  .  K  K  .  .  .
      .  .  .  .  .  .  .  .`,
  },
];
