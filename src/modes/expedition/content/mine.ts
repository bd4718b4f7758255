import type { Level } from '../rules/level';
import { clear, gems, make } from './goals';

export const MINE: readonly Level[] = [
  {
    name: 'Loose Stones',
    idea: 'Match beside a rock to break it.',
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
    name: 'Under Lock',
    idea: 'A chained gem cannot move. Match it to set it free.',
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
    name: 'Ore Cart',
    idea: 'Break up the load, and sort out the yellow.',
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
    name: 'Powder Keg',
    idea: 'Dig down to the Flames, and let them do the rest.',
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
    name: 'Pit Props',
    idea: 'Chained props stay put, while the rock between them sinks.',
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
    name: 'Cave-in',
    idea: 'Rocks sink as you play. Break them before they hit the floor.',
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
    name: 'The Anvil',
    idea: 'Strike off the chains, and forge Flames as you go.',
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
    name: 'Cold Seam',
    idea: 'The frost lies under a seam of rock.',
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
    name: 'Two Shafts',
    idea: 'Rock blocks one shaft, and chains the other.',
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
    name: 'Strongroom',
    idea: 'Crack the ring of chains, and make specials to restock the vault.',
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
];
