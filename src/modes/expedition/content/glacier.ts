import type { Level } from '../rules/level';
import { clear, gems, setOff } from './goals';

export const GLACIER: readonly Level[] = [
  {
    name: 'First Frost',
    idea: 'Clear a gem on frost to melt it.',
    colours: 'RYGBP',
    goals: [clear('frost')],
    moves: 12,
    stars: [1700, 3300],
    drawing: `
      _  _  _  _  _  _  _  _
      _  _  .  .  .  .  _  _
      _  .  1  1  1  R1 .  _
      .  .  1  R1 R1 Y1 .  .
      .  .  1  1  1  1  .  .
      _  .  1  1  1  1  .  _
      _  _  .  .  .  .  _  _
      _  _  _  _  _  _  _  _`,
  },
  {
    name: 'Iceberg',
    idea: 'Thick frost takes two clears to melt.',
    colours: 'OYGCBP',
    goals: [clear('frost')],
    moves: 16,
    stars: [1500, 2600],
    drawing: `
      _ _ _ . . _ _ _
      _ _ _ . . . _ _
      _ _ . . . . _ _
      . . . . . . . .
      . . 1 2 2 1 . .
      . . 2 2 2 2 . .
      _ . . 2 2 . . _
      _ _ . . . . _ _`,
  },
  {
    name: 'Two Sparks',
    idea: 'Swap two neighbouring specials, and they fuse into one blast.',
    colours: 'ROYGBP',
    goals: [clear('frost')],
    moves: 16,
    stars: [2000, 3800],
    drawing: `
      _   _   _   .   .   _   _   _
      _   .   1   1   1   1   .   _
      .   .   2   2   2   2   .   .
      .   .   2   Rf2 Of2 2   .   .
      .   .   2   2   2   2   .   .
      .   .   2   2   2   2   .   .
      _   .   .   .   .   .   .   _
      _   _   _   .   .   _   _   _`,
  },
  {
    name: 'Snowflake',
    idea: 'Work outwards from the middle, along each arm.',
    colours: 'RYGCP',
    goals: [clear('frost')],
    moves: 16,
    stars: [4200, 8700],
    drawing: `
      . . _ . . _ . .
      . 1 . 2 2 . 1 .
      _ . 2 . . 2 . _
      . 2 . 2 2 . 2 .
      . 2 . 2 2 . 2 .
      _ . 2 . . 2 . _
      . 1 . 2 2 . 1 .
      . . _ . . _ . .`,
  },
  {
    name: 'Icicles',
    idea: 'Only upright matches fit inside an icicle.',
    colours: 'ROBP',
    goals: [clear('frost')],
    moves: 13,
    stars: [3500, 5900],
    drawing: `
      . . . . . . . .
      . . . . . . . .
      1 1 . 1 1 . 1 1
      1 1 _ 1 1 _ 1 1
      1 1 _ 1 1 _ 1 1
      . . _ 1 1 _ . .
      _ _ _ . . _ _ _
      _ _ _ . . _ _ _`,
  },
  {
    name: 'Ice Floes',
    idea: 'Gems fall across the water, from the upper floe to the lower.',
    colours: 'RYGCP',
    goals: [clear('frost')],
    moves: 15,
    stars: [2500, 4900],
    drawing: `
      _ . . . . . . _
      . . 1 1 1 1 . .
      _ . . . . . . _
      _ _ _ _ _ _ _ _
      _ . . . . . . _
      . 1 2 2 2 2 1 .
      . 1 1 2 2 1 1 .
      _ _ . . . . _ _`,
  },
  {
    name: 'Igloo',
    idea: 'Melt the dome, and gather orange gems for the fire.',
    colours: 'ROYCB',
    goals: [clear('frost'), gems('orange', 30)],
    moves: 17,
    stars: [3100, 4700],
    drawing: `
      _  _  _  _  _  _  _  _
      _  _  .  1  1  .  _  _
      _  .  1  1  1  1  .  _
      .  1  1  .  .  1  1  .
      .  1  .  .  .  .  1  .
      .  1  .  Of .  .  1  .
      .  .  .  _  _  .  .  .
      _  _  _  _  _  _  _  _`,
  },
  {
    name: 'Northern Lights',
    idea: 'Fuse a Flame with a Star, and its whole colour explodes.',
    colours: 'ROYGCBP',
    goals: [clear('frost')],
    moves: 17,
    stars: [1600, 2300],
    drawing: `
      _  _  .  .  .  _  _  _
      _  .  2  2  .  .  _  .
      .  1  2  2  2  .  .  .
      .  1  1  .  2  2  1  .
      .  .  .  .  .  2  1  .
      .  .  .  Gf .  .  .  .
      .  .  _  Ps .  .  .  _
      .  _  _  _  .  .  _  _`,
  },
  {
    name: 'Crevasse',
    idea: 'No match crosses the crack, so thaw each side in turn.',
    colours: 'OGBP',
    goals: [clear('frost')],
    moves: 12,
    stars: [3900, 7700],
    drawing: `
      . . . . _ . . .
      . . . 1 _ . . .
      . . 1 2 _ 1 . .
      . . 1 2 _ 1 . .
      . . 1 _ 2 1 . .
      . . 1 _ 2 1 . .
      . . . _ 1 . . .
      . . . _ . . . .`,
  },
  {
    name: 'Frozen Heart',
    idea: 'Blasts do double duty here: they melt frost and fill the order.',
    colours: 'RYGCP',
    goals: [clear('frost'), setOff('special', 9)],
    moves: 18,
    stars: [5300, 8700],
    drawing: `
      _ . . _ _ . . _
      . 1 1 . . 1 1 .
      . 2 2 2 2 2 2 .
      . 2 2 2 2 2 2 .
      . 1 2 2 2 2 1 .
      _ . 1 2 2 1 . _
      _ _ . 1 1 . _ _
      _ _ _ . . _ _ _`,
  },
];
