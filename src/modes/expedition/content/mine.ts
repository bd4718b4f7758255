import { msg } from '../../../engine/message';
import { clear, gems, make } from './goals';
import { inCave } from './in-cave';

export const MINE = inCave(2, { pairsFuse: true }, [
  {
    name: msg('Loose Stones', 'Name of a level'),
    idea: msg('Match beside a rock to break it.'),
    colours: 'RYGBP',
    goals: [clear('rock')],
    moves: 14,
    stars: [2400, 4100],
    drawing: `
      _ _ _ _ _ _ _ _
      _ _ . . . . _ _
      _ . . . . Y . _
      . . . Y Y B . .
      . . K K K K . .
      . K K K K K K .
      . K K K K K K .
      _ _ _ _ _ _ _ _`,
  },
  {
    name: msg('Under Lock', 'Name of a level'),
    idea: msg('A chained gem cannot move. Match it to set it free.'),
    colours: 'ROYGB',
    goals: [clear('chained')],
    moves: 19,
    stars: [3000, 5500],
    drawing: `
      _  _  .  .  .  .  _  _
      _  .  .  _  _  .  .  _
      _  .  .  _  _  .  .  _
      .  .  .  .  .  .  .  .
      .  .  B@ B@ Y  B  .  .
      .  @  @  .  .  @  @  .
      .  @  @  @  @  @  @  .
      .  .  .  .  .  .  .  .`,
  },
  {
    name: msg('Ore Cart', 'Name of a level'),
    idea: msg('Break the rocks in the cart, and collect yellow gems.'),
    colours: 'ROYCB',
    goals: [clear('rock'), gems('yellow', 40)],
    moves: 18,
    stars: [5300, 7900],
    drawing: `
      _ _ K K K K _ _
      K K K K K K K K
      . K K K K K K .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      _ . . . . . . _
      _ _ . _ _ . _ _`,
  },
  {
    name: msg('Powder Keg', 'Name of a level'),
    idea: msg('Dig down to the Flame Gems, and match them to blast the rocks.'),
    colours: 'ROYGCP',
    goals: [clear('rock')],
    moves: 21,
    stars: [3100, 4400],
    drawing: `
      _  _  .  .  .  .  _  _
      _  .  .  .  .  .  .  _
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  K  K  K  K  K  K  .
      K  Rf K  K  K  K  Of K
      _  K  K  Yf K  K  K  _
      _  _  K  K  K  K  _  _`,
  },
  {
    name: msg('Pit Props', 'Name of a level'),
    idea: msg('Chained gems stay where they are, and the rocks fall past them.'),
    colours: 'ROGBP',
    goals: [clear('chained'), clear('rock')],
    moves: 13,
    stars: [3500, 5600],
    drawing: `
      _ . . K K . . _
      . . @ @ @ @ . .
      . . @ . . @ . .
      . . @ . . @ . .
      . . @ K K @ . .
      . . @ . . @ . .
      . . @ . . @ . .
      . . . _ _ . . .`,
  },
  {
    name: msg('Cave-in', 'Name of a level'),
    idea: msg('Rocks fall as you clear the gems below. Break them on the way.'),
    colours: 'RYGCBP',
    goals: [clear('rock')],
    moves: 15,
    stars: [1500, 2900],
    drawing: `
      K K K _ _ _ _ _
      K K K K K _ _ _
      . K K K K K K _
      . . . . . K K K
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      _ . . . . . . _`,
  },
  {
    name: msg('The Anvil', 'Name of a level'),
    idea: msg('Free the chained gems, and match four in a line for Flame Gems.'),
    colours: 'ROYBP',
    goals: [clear('chained'), make('flame', 5)],
    moves: 18,
    stars: [2800, 5000],
    drawing: `
      _ _ _ _ _ _ _ _
      . . . . . . . .
      . . @ @ @ @ . .
      _ . . . . . . .
      _ _ . . . . _ _
      _ . . @ @ . . _
      _ . . . . . . _
      _ _ _ _ _ _ _ _`,
  },
  {
    name: msg('Cold Seam', 'Name of a level'),
    idea: msg('Breaking a rock also melts a layer of the frost under it.'),
    colours: 'OYGCBP',
    goals: [clear('frost')],
    moves: 13,
    stars: [1800, 4000],
    drawing: `
      _  _  .  .  .  .  .  .
      _  .  .  .  .  .  K1 .
      .  .  .  .  .  K2 K1 .
      .  .  .  .  K2 K2 .  .
      .  .  .  K2 K2 .  .  .
      .  .  K2 K2 .  .  .  .
      .  K1 K1 .  .  .  .  _
      .  .  .  .  .  .  _  _`,
  },
  {
    name: msg('Two Shafts', 'Name of a level'),
    idea: msg('Break the rocks in one shaft, and the chains in the other.'),
    colours: 'RYGCB',
    goals: [clear('rock'), clear('chained')],
    moves: 18,
    stars: [3800, 6200],
    drawing: `
      . . . _ _ . . .
      . . . _ _ . . .
      . . . . . . . .
      . . . . . . @ .
      . . . . . @ @ .
      K K K . . . @ .
      K K K _ _ . . .
      K K K _ _ . . .`,
  },
  {
    name: msg('Strongroom', 'Name of a level'),
    idea: msg('Free the ring of chained gems, and make special gems as you go.'),
    colours: 'ROYBP',
    goals: [clear('chained'), make('special', 12)],
    moves: 17,
    stars: [6800, 12200],
    drawing: `
      .  .  .  .  .  .  .  .
      .  _  .  .  .  .  _  .
      .  .  @  @  @  @  .  .
      .  .  @  Ys K  @  .  .
      .  .  @  K  Bf @  .  .
      .  .  @  @  @  @  .  .
      .  _  .  .  .  .  _  .
      .  .  .  .  .  .  .  .`,
  },
]);
