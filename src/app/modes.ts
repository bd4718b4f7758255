/** The list of modes. To add one or take one out, change its two lines here. */
import type { ModeDefinition } from '../kit/define-mode';
import { classic, practice, timed, zen } from '../modes/arcade';
import { battle } from '../modes/battle';
import { daily } from '../modes/daily';
import { expedition, madeLevel } from '../modes/expedition';
import { puzzles } from '../modes/puzzles';
import { provideModes } from '../platform/modes';

provideModes([
  // Menus, Help and Statistics keep this order, and a first visit opens the first.
  classic,
  zen,
  timed,
  daily,
  battle,
  expedition,
  madeLevel,
  puzzles,
  practice,
] satisfies ModeDefinition[]);
