import { msg } from '../../../engine/message';
import { chain, gems, make, setOff } from './goals';
import { inCave } from './in-cave';

export const GROTTO = inCave(0, { pairsFuse: false }, [
  {
    name: msg('First Light', 'Name of a level'),
    idea: msg('Match red gems to collect them.'),
    colours: 'RYGBP',
    goals: [gems('red', 15)],
    moves: 17,
    stars: [2100, 3900],
    drawing: `
      _ _ _ _ _ _ _ _
      _ _ . . . . _ _
      _ . . . . . . _
      _ . R R B Y . _
      _ . . G R . . _
      _ . . . . . . _
      _ _ . . . . _ _
      _ _ _ _ _ _ _ _`,
  },
  {
    name: msg('Twin Pools', 'Name of a level'),
    idea: msg('There are two goals. Match both green and blue gems.'),
    colours: 'OYGCB',
    goals: [gems('green', 20), gems('blue', 20)],
    moves: 20,
    stars: [2900, 5200],
    drawing: `
      _ _ _ _ _ _ _ _
      _ . . _ _ . . _
      . . . . . . . .
      . G G . . B B .
      . . . G B . . .
      . . . . . . . .
      _ . . _ _ . . _
      _ _ _ _ _ _ _ _`,
  },
  {
    name: msg('Kindling', 'Name of a level'),
    idea: msg('Match four in a line to make a Flame Gem.'),
    colours: 'ROYBP',
    goals: [make('flame', 4)],
    moves: 17,
    stars: [2300, 4300],
    drawing: `
      _ _ _ _ . _ _ _
      _ _ _ . . . _ _
      _ _ . . . . _ _
      _ . . . . . . _
      _ . . . O . . _
      _ . O O B O . _
      _ . . . P . . _
      _ _ . . . . _ _`,
  },
  {
    name: msg('Lamplighter', 'Name of a level'),
    idea: msg('Match a Flame Gem with its own colour to set it off.'),
    colours: 'ROYCP',
    goals: [setOff('flame', 6)],
    moves: 17,
    stars: [3000, 5200],
    drawing: `
      _  _  _  .  .  _  _  _
      _  .  .  .  .  .  .  _
      _  _  .  .  .  .  _  _
      _  .  Yf .  .  Rf .  _
      _  .  Y  .  .  .  .  _
      _  .  C  Y  .  Of .  _
      _  _  .  .  .  .  _  _
      _  .  .  .  .  .  .  _`,
  },
  {
    name: msg('Waterfall', 'Name of a level'),
    idea: msg('When falling gems match again, that is a combo. Match low down.'),
    colours: 'YCBP',
    goals: [chain(4), gems('cyan', 70)],
    moves: 25,
    stars: [7600, 11100],
    drawing: `
      . . . . _ _ _ _
      . . . . _ _ _ _
      . . . . . _ _ _
      _ . . . . _ _ _
      _ _ . . . . _ _
      _ _ _ . . . . _
      _ _ _ . . . . .
      _ _ . . . . . .`,
  },
  {
    name: msg('Double Measure', 'Name of a level'),
    idea: msg('Gems that are cleared along with a Multiplier count double.'),
    colours: 'ROGCP',
    goals: [gems('purple', 45)],
    moves: 23,
    stars: [3700, 5500],
    drawing: `
      _  _  _  _  _  _  _  _
      _  .  .  .  .  .  .  _
      .  .  Px .  .  Px .  .
      .  .  .  .  .  .  .  .
      _  .  .  Px P  .  .  _
      _  _  .  .  .  P  _  _
      _  _  _  .  .  _  _  _
      _  _  _  _  _  _  _  _`,
  },
  {
    name: msg('Crossroads', 'Name of a level'),
    idea: msg('Match in the shape of an L or a T to make a Hypercube.'),
    colours: 'RYGCB',
    goals: [make('hypercube', 4)],
    moves: 21,
    stars: [5200, 8800],
    drawing: `
      _ _ . . . . _ _
      _ _ . . . . _ _
      . . . C . . . .
      . . . C . . . .
      . . C Y C C . .
      . . . G . . . .
      _ _ . . . . _ _
      _ _ . . . . _ _`,
  },
  {
    name: msg('Wishing Well', 'Name of a level'),
    idea: msg('A Wildcard fits any colour, and five in a line make a Star Gem.'),
    colours: 'OYCBP',
    goals: [make('star', 1), gems('yellow', 50)],
    moves: 21,
    stars: [6100, 9900],
    drawing: `
      _ . . . . . . _
      . . . Y . . . .
      . Y Y C W Y . .
      . . . _ _ . . .
      . . . _ _ . W .
      . W . . . . . .
      . . . . W . . .
      _ . . . . . . _`,
  },
  {
    name: msg('The Bat', 'Name of a level'),
    idea: msg('Swap a Hypercube with a red gem to collect every red on the board.'),
    colours: 'ROYGBP',
    goals: [gems('red', 18)],
    moves: 15,
    stars: [2000, 3000],
    drawing: `
      . _ _ _ _ _ _ .
      . . _ . . _ . .
      . . . . . . . .
      . R H . . H R .
      . . . . . . . .
      . . . R R . . .
      . _ . . . . _ .
      _ _ _ . . _ _ _`,
  },
  {
    name: msg('Hall of Lanterns', 'Name of a level'),
    idea: msg('Set off special gems, and collect orange gems as you go.'),
    colours: 'ROYGBP',
    goals: [setOff('special', 5), gems('orange', 30)],
    moves: 24,
    stars: [3300, 5900],
    drawing: `
      .  .  _  .  .  _  .  .
      .  .  .  .  .  .  .  .
      Of .  .  .  .  .  .  Of
      .  .  .  .  .  .  .  .
      .  .  .  Os .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  _  _  _  _  .  .`,
  },
]);
