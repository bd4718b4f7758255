/** What a relic does to the board, as some gems and a sentence about them. */
import type { Laws } from '../../../../../engine/laws';
import type { Colour, Face, TileKind } from '../../../../../engine/tile';
import { EXAMPLE_TILES, recipesUnder } from '../../../../../kit/help/recipes';
import { t } from '../../../../../platform/language/t';
import { kindName } from '../../../../../platform/words/tiles';
import { CONTENT } from '../../../content';
import { POOL_COLOURS, POOLS, type Effect } from '../../../rules/language';
import { lawsOf } from '../../../rules/listeners';
import { entry } from '../../../rules/rulebook';
import { floorOf, type BattleState } from '../../../rules/state';
import { poolName } from '../../../text/names';

export interface BoardChange {
  /** The gems that turn into the others. */
  readonly from: readonly Face[];
  readonly to: readonly Face[];
  /** They go off together, and leave no gem. */
  readonly blasts?: boolean;
  readonly banned?: Colour;
  readonly text: string;
}

/** A run that an earlier release saved here has the usual spoils instead. */
export const offersBoardRelics = ({ map, room }: BattleState): boolean =>
  floorOf(map) === 0 &&
  room.offers.length > 0 &&
  room.offers.every(({ prize }) => prize?.type === 'relic');

function banning(banned: Colour): BoardChange {
  const pool = POOLS.find((each) => POOL_COLOURS[each].includes(banned));
  const text = pool
    ? t('Fewer gems give {pool} mana.', { pool: poolName(pool) })
    : t('Every new gem gives mana.');
  return { from: [], to: [], banned, text };
}

function fusing({ flameReach }: Laws): BoardChange {
  const { flame } = EXAMPLE_TILES;
  return {
    from: [flame, { ...flame, colour: 5 }],
    to: [],
    blasts: true,
    text: t('Swap two Flame Gems to clear a {width, number}×{width, number} square.', {
      width: 2 * (flameReach + 1) + 1,
    }),
  };
}

export function boardChangeOf(battle: BattleState, relic: string): BoardChange | undefined {
  const { run } = battle;
  const hero = { ...run.hero, relics: [...run.hero.relics, relic] };
  const laws = lawsOf(CONTENT, { ...battle, run: { ...run, hero } });

  const showing = (kind: TileKind, inLine = 0): BoardChange[] =>
    recipesUnder(laws)
      .filter(({ face }) => face.kind === kind)
      .map(({ face, effect }) => ({
        from: Array<Face>(inLine).fill({ kind: 'plain', colour: face.colour ?? 0 }),
        to: [face],
        text: t('{gem}: {effect}', { gem: kindName(kind), effect }),
      }));

  function changesBy(effect: Effect): BoardChange[] {
    if (effect.type === 'ban') return [banning(effect.colour)];
    if (effect.type === 'plant') return showing(effect.kind);
    if (effect.type !== 'raise') return [];
    if (effect.stat === 'pairsFuse') return [fusing(laws)];
    if (effect.stat === 'starRun') return showing('star', laws.starRun);
    return effect.stat === 'firstReward' ? showing('multiplier') : [];
  }

  const { triggers } = entry(CONTENT.relics, relic);
  return triggers.flatMap(({ effects }) => effects.flatMap(changesBy)).at(0);
}
