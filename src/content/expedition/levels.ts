import type { Level } from '../../rules/expedition/level';

export const LEVELS: readonly Level[] = [
  {
    name: 'First Light',
    idea: 'Match red gems to fill the order.',
    colours: 'RYGBP',
    goals: [{ type: 'gems', colour: 0, count: 15 }],
    moves: 15,
    stars: [2500, 4500],
    drawing: `
      _ _ _ _ _ _ _ _
      _ _ . . . . _ _
      _ . . . . . . _
      _ . . . . . . _
      _ . . . . . . _
      _ . . . . . . _
      _ _ . . . . _ _
      _ _ _ _ _ _ _ _`,
  },
];
