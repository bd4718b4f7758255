import { piecesOf } from '../../../kit/art/draw';
import type { ModeCards } from '../../../kit/cards';
import { t } from '../../../platform/language/t';
import { heroName } from '../results';
import type { BattleState } from '../rules/state';
import HEROES from './art/figures/heroes';

export const cards: ModeCards = {
  inProgress({ game }) {
    const { run, map } = game.state as BattleState;
    const { kind, health, maxHealth } = run.hero;
    const figure = Object.entries(HEROES).find(([id]) => id === kind)?.[1];
    return {
      detail: t('{hero}, room {room, number}, {health, number} of {maxHealth, number} health', {
        hero: heroName(kind),
        room: map.path.length,
        health,
        maxHealth,
      }),
      ...(figure && { stones: piecesOf(figure) }),
    };
  },
};
