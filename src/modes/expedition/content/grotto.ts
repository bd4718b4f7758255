import type { Level } from '../rules/level';
import { chain, gems, make, setOff } from './goals';

export const GROTTO: readonly Level[] = [
  {
    name: 'First Light',
    idea: 'Match red gems to fill the order.',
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
    name: 'Twin Pools',
    idea: 'Two orders at once: look for moves that serve either.',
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
    name: 'Kindling',
    idea: 'Four in a line make a Flame Gem.',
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
    name: 'Lamplighter',
    idea: 'Match a Flame Gem with its own colour to set it off.',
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
    name: 'Waterfall',
    idea: 'With only four colours, one low match can start a long combo.',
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
    name: 'Double Measure',
    idea: 'A Multiplier doubles all that is cleared with it.',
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
    name: 'Crossroads',
    idea: 'Match in the shape of an L or a T to make a Hypercube.',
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
    name: 'Wishing Well',
    idea: 'A Wildcard fits any colour, and five in a line make a Star Gem.',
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
    name: 'The Bat',
    idea: 'Red is scarce among seven colours: swap it with a Hypercube.',
    colours: 'ROYGCBP',
    goals: [gems('red', 18)],
    moves: 24,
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
    name: 'Hall of Lanterns',
    idea: 'Make specials and set them off, to fill both orders.',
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
];
