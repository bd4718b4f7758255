import { msg } from '../../../engine/message';
import { clear, gems, setOff } from './goals';
import { inCave } from './in-cave';

export const HOLLOW = inCave(4, { pairsFuse: true }, [
  {
    name: msg('Green Shoots', 'Name of a level'),
    idea: msg('Match beside moss to cut it. It spreads after a move that cuts none.'),
    colours: 'ROYBP',
    goals: [clear('moss')],
    moves: 12,
    stars: [1900, 3300],
    drawing: `
      _ _ _ _ _ _ _ _
      _ . . _ _ . . _
      . . . . . . . .
      . . . . . R . .
      . . . R R B . .
      . M M M M M M .
      _ M M M M M M _
      _ _ _ _ _ _ _ _`,
  },
  {
    name: msg('Fairy Ring', 'Name of a level'),
    idea: msg('Cut the ring of moss from inside or out, and collect purple gems.'),
    colours: 'ROYCBP',
    goals: [clear('moss'), gems('purple', 25)],
    moves: 21,
    stars: [3000, 4300],
    drawing: `
      _ _ _ . . _ _ _
      _ . M M M M . _
      . M . . . . M .
      . M . W . . M .
      . M . . . . M .
      . M . . . . M .
      _ . M M M M . _
      _ _ . . . . _ _`,
  },
  {
    name: msg('Toadstool', 'Name of a level'),
    idea: msg('Collect red gems in the cap, and cut the moss out of the stalk.'),
    colours: 'ROYBP',
    goals: [gems('red', 65), clear('moss')],
    moves: 17,
    stars: [6000, 7800],
    drawing: `
      _  _  .  .  .  .  _  _
      _  .  .  .  .  Rx .  _
      .  .  Rx .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      _  _  M  .  .  M  _  _
      _  _  M  .  .  M  _  _
      _  _  M  M  M  M  _  _`,
  },
  {
    name: msg('Hanging Roots', 'Name of a level'),
    idea: msg('Moss never falls, so it must be cut where it hangs.'),
    colours: 'ROYGCP',
    goals: [clear('moss')],
    moves: 12,
    stars: [1300, 2600],
    drawing: `
      _ . M M M M . _
      . M M . M . M .
      . M . . M . M .
      . M . . M . M .
      . M . . M . . .
      . . . . M . . .
      _ . . . . . . _
      _ _ _ . . _ _ _`,
  },
  {
    name: msg('The Hedge', 'Name of a level'),
    idea: msg('Cut through the hedge of moss to make room for special gems.'),
    colours: 'RYCBP',
    goals: [setOff('special', 12)],
    moves: 18,
    stars: [7600, 10800],
    drawing: `
      _ _ _ M M _ _ _
      . . . M M . . .
      . . . M M . . .
      . . . M M . . .
      . . . M M . . .
      . . . M M . . .
      . . . M M . . .
      _ _ _ M M _ _ _`,
  },
  {
    name: msg('Overgrown Shrine', 'Name of a level'),
    idea: msg('Idols fall past moss, but moss at the bottom blocks their way out.'),
    colours: 'ROYCB',
    goals: [clear('idol')],
    moves: 21,
    stars: [4500, 6100],
    drawing: `
      _ _ _ I I _ _ _
      _ _ I . . I _ _
      _ . . . . . . _
      . . . . . . . .
      _ . . . . . . _
      _ . . . . . . _
      _ . . . . . . _
      _ M M M M M M _`,
  },
  {
    name: msg('Frosted Leaf', 'Name of a level'),
    idea: msg('Cut the moss along the leaf’s vein, and melt the frost beside it.'),
    colours: 'ROYCBP',
    goals: [clear('moss'), clear('frost')],
    moves: 15,
    stars: [1900, 4000],
    drawing: `
      _ _ _ . . . . .
      _ _ . 1 1 M M .
      _ . 1 2 M M . .
      . . 2 M M 2 1 .
      . 1 M M 2 1 . .
      . . M 2 1 . . _
      . M . . . . _ _
      . . . . . _ _ _`,
  },
  {
    name: msg('Rolling Stones', 'Name of a level'),
    idea: msg('Rocks fall past the moss. Get rid of both.'),
    colours: 'ROYCBP',
    goals: [clear('rock'), clear('moss')],
    moves: 19,
    stars: [2200, 3400],
    drawing: `
      K K _ _ _ _ K K
      K K K _ _ K K K
      . . K K K K . .
      . M M . . M M .
      . . . . . . . .
      . . . . . . . .
      _ . M M M M . _
      _ . . . . . . _`,
  },
  {
    name: msg('The Moth', 'Name of a level'),
    idea: msg('The body is moss and the wings are chained. Clear both.'),
    colours: 'OYCBP',
    goals: [clear('chained'), clear('moss')],
    moves: 14,
    stars: [2400, 4200],
    drawing: `
      . . _ _ _ _ . .
      . . . _ _ . . .
      . @ @ M M @ @ .
      . @ . M M . @ .
      _ . . M M . . _
      . . @ M M @ . .
      . @ . . . . @ .
      _ . . _ _ . . _`,
  },
  {
    name: msg('The Old Oak', 'Name of a level'),
    idea: msg('Cut the moss from the crown, and bring the idols down to the roots.'),
    colours: 'ROYBP',
    goals: [clear('moss'), clear('idol')],
    moves: 19,
    stars: [5300, 7200],
    drawing: `
      _ M M I I M M _
      M M M . . M M M
      M M I . . I M M
      . . . . . . . .
      . . . @ @ . . .
      _ _ . . . . _ _
      _ _ . . . . _ _
      _ . . K K . . _`,
  },
]);
