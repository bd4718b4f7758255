import type { Level } from '../../rules/expedition/level';
import { chain, gems, make, setOff } from './goals';

export const GROTTO: readonly Level[] = [
  {
    name: 'First Light',
    idea: 'Match red gems to fill the order.',
    colours: 'RYGBP',
    goals: [gems('red', 15)],
    moves: 15,
    stars: [3000, 6000],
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
    moves: 18,
    stars: [3000, 6000],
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
    goals: [make('flame', 3)],
    moves: 18,
    stars: [3000, 6000],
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
    goals: [setOff('flame', 5)],
    moves: 18,
    stars: [3000, 6000],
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
    idea: 'Match low down, so that falling gems match again.',
    colours: 'YGCBP',
    goals: [chain(4)],
    moves: 16,
    stars: [3000, 6000],
    drawing: `
      . . . . . _ _ _
      . . . . . _ _ _
      . . . . . . _ _
      _ . . . . . _ _
      _ _ . . . . . _
      _ _ . . . . . .
      _ _ . . . . . .
      _ . . . . . . .`,
  },
  {
    name: 'Double Measure',
    idea: 'A Multiplier doubles all that is cleared with it.',
    colours: 'ROGCP',
    goals: [gems('purple', 45)],
    moves: 18,
    stars: [3000, 6000],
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
    goals: [make('hypercube', 2)],
    moves: 20,
    stars: [3000, 6000],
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
    goals: [make('star', 1), gems('yellow', 25)],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      _ . . . . . . _
      . . . . W . . .
      . . . . . . . .
      . W . _ _ . . .
      . . . _ _ . W .
      . . . . . . . .
      . . . W . . . .
      _ . . . . . . _`,
  },
  {
    name: 'The Bat',
    idea: 'Red is scarce among seven colours: swap it with a Hypercube.',
    colours: 'ROYGCBP',
    goals: [gems('red', 30)],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      . _ _ _ _ _ _ .
      . . _ . . _ . .
      . . . . . . . .
      . . H . . H . .
      . . . . . . . .
      . . . . . . . .
      . _ . . . . _ .
      _ _ _ . . _ _ _`,
  },
  {
    name: 'Hall of Lanterns',
    idea: 'Make specials and set them off, to fill both orders.',
    colours: 'ROYGBP',
    goals: [setOff('special', 5), gems('orange', 35)],
    moves: 24,
    stars: [3000, 6000],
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
