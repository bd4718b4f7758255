/** What a run starts from, and its text in a game's record: `mage`, or `mage 3 2` with depth and kit. */
import { InputError, quote } from '../../../engine/input-error';
import type { Content } from './definitions';

export interface RunSetup {
  readonly classId: string;
  readonly depth: number;
  /** From 0, though the text counts from 1. */
  readonly kit: number;
}

export function printSetup({ classId, depth, kit }: RunSetup): string {
  return depth === 0 && kit === 0 ? classId : `${classId} ${depth} ${kit + 1}`;
}

function numberFrom(text: string, least: number, most: number, noun: string): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InputError(
    `${quote(text)} is not a ${noun}. Choose a number from ${least} to ${most}.`,
  );
}

export function parseSetup({ classes, depths }: Content, text = ''): RunSetup {
  const [name, depth = '0', ...kit] = text.trim().split(' ');
  const heroClass = classes.find(({ id }) => id === name.toLowerCase());
  if (!heroClass) {
    const problem = name ? `${quote(name)} is not a class` : 'A Battle needs a class';
    throw new InputError(`${problem}. Choose ${classes.map(({ id }) => id).join(', ')}.`);
  }
  return {
    classId: heroClass.id,
    depth: numberFrom(depth, 0, depths.length, 'depth'),
    kit: numberFrom(kit.join(' ') || '1', 1, heroClass.kits.length, 'kit') - 1,
  };
}

/** Raised whenever a seed and its commands would give another run. Links and saves carry it. */
export const RULES_VERSION = 2;
