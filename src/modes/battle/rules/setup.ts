/** What a run starts from, and its text in a game's record: `mage`, or `mage 3 2` with depth and kit. */
import { InputError } from '../../../engine/input-error';
import type { Content } from './definitions';

export interface RunSetup {
  readonly classId: string;
  readonly depth: number;
  /** From 0, though the text counts from 1. */
  readonly kit: number;
}

export type SetupProblem =
  | { readonly type: 'noSuchClass'; readonly text: string; readonly classes: readonly string[] }
  | {
      readonly type: 'noSuchDepth' | 'noSuchKit';
      readonly text: string;
      readonly least: number;
      readonly most: number;
    };

declare module '../../../engine/problem' {
  interface ProblemKinds {
    battleSetup: SetupProblem;
  }
}

export function printSetup({ classId, depth, kit }: RunSetup): string {
  return depth === 0 && kit === 0 ? classId : `${classId} ${depth} ${kit + 1}`;
}

function numberFrom(
  text: string,
  least: number,
  most: number,
  type: 'noSuchDepth' | 'noSuchKit',
): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InputError({ type, text, least, most });
}

export function parseSetup({ classes, depths }: Content, text = ''): RunSetup {
  const [name, depth = '0', ...kit] = text.trim().split(' ');
  const heroClass = classes.find(({ id }) => id === name.toLowerCase());
  if (!heroClass) {
    throw new InputError({ type: 'noSuchClass', text: name, classes: classes.map(({ id }) => id) });
  }
  return {
    classId: heroClass.id,
    depth: numberFrom(depth, 0, depths.length, 'noSuchDepth'),
    kit: numberFrom(kit.join(' ') || '1', 1, heroClass.kits.length, 'noSuchKit') - 1,
  };
}
