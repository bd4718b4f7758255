import type { Level } from '../../rules/expedition/level';
import { clear, gems, setOff } from './goals';

export const GLACIER: readonly Level[] = [
  {
    name: 'First Frost',
    idea: 'Clear a gem on frost to melt it.',
    colours: 'RYGBP',
    goals: [clear('frost')],
    moves: 14,
    stars: [3000, 6000],
    drawing: `
      _  _  _  _  _  _  _  _
      _  _  .  .  .  .  _  _
      _  .  .  .  .  R  .  _
      .  .  1  R1 R1 Y1 .  .
      .  .  1  1  1  1  .  .
      _  .  .  .  .  .  .  _
      _  _  .  .  .  .  _  _
      _  _  _  _  _  _  _  _`,
  },
  {
    name: 'Two Sparks',
    idea: 'Swap two neighbouring specials, and they fuse into one blast.',
    colours: 'ROYGBP',
    goals: [clear('frost')],
    moves: 14,
    stars: [3000, 6000],
    drawing: `
      _   _   .   .   .   .   _   _
      _   1   1   1   1   1   1   _
      .   1   1   1   1   1   1   .
      .   1   1   Rf1 Of1 1   1   .
      .   1   1   1   1   1   1   .
      .   1   1   1   1   1   1   .
      _   .   .   .   .   .   .   _
      _   _   .   .   .   .   _   _`,
  },
  {
    name: 'Iceberg',
    idea: 'Thick frost takes two clears, and most of it lies deep.',
    colours: 'OYGBP',
    goals: [clear('frost')],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      _ _ _ . . _ _ _
      _ _ _ . . . _ _
      _ _ . . . . _ _
      . . . . . . . .
      . . 1 2 2 1 . .
      _ . 2 2 2 2 . _
      _ . . 2 2 . . _
      _ _ . . . . _ _`,
  },
  {
    name: 'Snowflake',
    idea: 'Work outwards from the middle, along each arm.',
    colours: 'RYGCP',
    goals: [clear('frost')],
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      . . _ . . _ . .
      . 1 . 1 1 . 1 .
      _ . 1 . . 1 . _
      . 1 . 2 2 . 1 .
      . 1 . 2 2 . 1 .
      _ . 1 . . 1 . _
      . 1 . 1 1 . 1 .
      . . _ . . _ . .`,
  },
  {
    name: 'Icicles',
    idea: 'Only upright matches fit inside an icicle.',
    colours: 'ROBP',
    goals: [clear('frost')],
    moves: 20,
    stars: [3000, 6000],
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
    colours: 'RYCP',
    goals: [clear('frost')],
    moves: 20,
    stars: [3000, 6000],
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
    moves: 20,
    stars: [3000, 6000],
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
    moves: 20,
    stars: [3000, 6000],
    drawing: `
      _  _  .  .  .  _  _  _
      _  .  2  2  .  .  _  .
      .  2  2  2  2  .  .  .
      1  2  .  .  2  2  2  1
      .  .  .  .  .  2  2  .
      .  .  .  Gf .  .  .  .
      .  .  _  Ps .  .  .  _
      .  _  _  _  .  .  _  _`,
  },
  {
    name: 'Crevasse',
    idea: 'No match crosses the crack, so thaw each side in turn.',
    colours: 'ROGBP',
    goals: [clear('frost')],
    moves: 22,
    stars: [3000, 6000],
    drawing: `
      . . . . . _ . .
      . . . . 1 _ . .
      . . . 1 _ . . .
      . . . 1 _ 1 . .
      . . 1 _ 1 . . .
      . . . _ 1 . . .
      . . _ 1 . . . .
      . . _ . . . . .`,
  },
  {
    name: 'Frozen Heart',
    idea: 'It takes blasts to get through this much frost.',
    colours: 'RYGCP',
    goals: [clear('frost'), setOff('special', 6)],
    moves: 24,
    stars: [3000, 6000],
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
