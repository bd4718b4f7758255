/** Why a command cannot be taken. text/refusals.ts has the words for each. */
import type { Cell } from '../../../engine/board';
import type { Colour } from '../../../engine/tile';
import type { AimShape } from './definitions';
import type { Who } from './events';
import type { Pool } from './language';
import type { Phase } from './state';

interface Shortfall {
  readonly cost: number;
  readonly have: number;
}

type TurnRefusal =
  { readonly type: 'wrongPhase'; readonly phase: Phase } | { readonly type: 'enemiesActing' };

type CastRefusal =
  | { readonly type: 'abilityNotHeld'; readonly ability: string }
  | { readonly type: 'needsSurge' }
  | { readonly type: 'coolingDown'; readonly ability: string; readonly turns: number }
  | ({ readonly type: 'needsMana'; readonly ability: string; readonly pool: Pool } & Shortfall)
  | { readonly type: 'onlyOnSelf'; readonly ability: string }
  | { readonly type: 'needsEnemy' | 'noSuchEnemy' }
  | { readonly type: 'targetFallen'; readonly who: Who };

export type AimRefusal =
  | { readonly type: 'takesNoAim'; readonly ability: string }
  | { readonly type: 'needsAim'; readonly ability: string; readonly shape: AimShape }
  | { readonly type: 'aimOffBoard' }
  | { readonly type: 'needsPlainGem'; readonly ability: string; readonly cell: Cell }
  | { readonly type: 'aimHasNoColour'; readonly cell: Cell }
  | { readonly type: 'alreadyThatColour'; readonly colour: Colour };

type RunRefusal =
  | { readonly type: 'notOnOffer' | 'handFull' | 'notTradable' | 'healthFull' | 'noPathThere' }
  | ({ readonly type: 'needsGold' | 'needsHealth' | 'risksDeath' } & Shortfall);

export type Refusal = TurnRefusal | CastRefusal | AimRefusal | RunRefusal;

declare module '../../../engine/problem' {
  interface ProblemKinds {
    battleRefusal: Refusal;
  }
}
