import { msg } from '../../../engine/message';
import { clear, gems, setOff } from './goals';
import { inCave } from './in-cave';

export const GLACIER = inCave(1, { pairsFuse: true }, [
  {
    name: msg('First Frost', 'Name of a level'),
    idea: msg('Clear a gem on frost to melt it.'),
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
    name: msg('Iceberg', 'Name of a level'),
    idea: msg('Thick frost has two layers. Each gem cleared on it melts one.'),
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
    name: msg('Two Sparks', 'Name of a level'),
    idea: msg('Swap two special gems with each other to fuse them into one blast.'),
    colours: 'ROGBP',
    goals: [clear('frost')],
    moves: 12,
    stars: [3000, 5100],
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
    name: msg('Snowflake', 'Name of a level'),
    idea: msg('Melt the frost from the middle outwards, along each arm.'),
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
    name: msg('Icicles', 'Name of a level'),
    idea: msg('The icicles are narrow, so only vertical matches fit inside them.'),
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
    name: msg('Ice Floes', 'Name of a level'),
    idea: msg('Gems fall across the gap, from the upper floe to the lower.'),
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
    name: msg('Igloo', 'Name of a level'),
    idea: msg('Melt the dome, and collect orange gems for the fire.'),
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
    name: msg('Northern Lights', 'Name of a level'),
    idea: msg('Swap a Flame Gem with a Star Gem to blow up the Flame’s colour.'),
    colours: 'RYGCBP',
    goals: [clear('frost'), gems('green', 25)],
    moves: 19,
    stars: [2500, 4500],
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
    name: msg('Crevasse', 'Name of a level'),
    idea: msg('No match can cross the crack, so melt each side in turn.'),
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
    name: msg('Frozen Heart', 'Name of a level'),
    idea: msg('Set off special gems on the frost to work on both goals at once.'),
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
]);
