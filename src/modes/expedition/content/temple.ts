import { msg } from '../../../engine/message';
import { clear } from './goals';
import { inCave } from './in-cave';

export const TEMPLE = inCave(3, { pairsFuse: true }, [
  {
    name: msg('The Way Down', 'Name of a level'),
    idea: msg('Clear the gems under an idol to bring it to the bottom.'),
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
    name: msg('Side Steps', 'Name of a level'),
    idea: msg('Swap an idol into a shorter column. The swap must make a match.'),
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
    name: msg('Gatekeepers', 'Name of a level'),
    idea: msg('The idols stand in pairs, so one horizontal match can lower two.'),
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
    name: msg('Hourglass', 'Name of a level'),
    idea: msg('The outer idols fall across the gap, into the lower half.'),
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
    name: msg('Trapdoors', 'Name of a level'),
    idea: msg('An idol drops straight past a gap in the floor.'),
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
    name: msg('Sealed Door', 'Name of a level'),
    idea: msg('Chained gems block the way out. Free them, or move the idols aside.'),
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
    name: msg('Pedestals', 'Name of a level'),
    idea: msg('Break the rocks under each idol to bring it down.'),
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
    name: msg('Procession', 'Name of a level'),
    idea: msg('Six idols wait on a stair, each with its own column to clear.'),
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
    name: msg('Cold Chalice', 'Name of a level'),
    idea: msg('Melt the frost in the cup, and send the idols down its stem.'),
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
    name: msg('Inner Sanctum', 'Name of a level'),
    idea: msg('Free the chained gems, and break the rocks that block the idols.'),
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
]);
