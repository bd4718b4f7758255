import type { Face } from '../../engine/tile';
import { shade, type Tint } from '../art/tint';

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** Any CSS background. */
  readonly fill: string;
  readonly face?: Face;
  /** What a full bar stands for, if not the greatest value among them. */
  readonly outOf?: number;
}

export const fillOf = (tint: Tint): string =>
  `linear-gradient(calc(90deg * var(--direction)), ${shade(tint, -0.08)}, ${shade(tint, 0.05)})`;
