import { expect, it } from 'vitest';
import { AIM_IDEA, ideasBy } from '../../../../src/modes/battle/ui/fight/ideas';
import { previewCast } from '../../../../src/modes/battle/view';
import { EMPTY_POOLS, fightAt, FULL_POOLS, handOf, withHero } from './positions';

function holding(id: string, mana = FULL_POOLS) {
  const game = withHero(fightAt('quarry'), { hand: handOf(id), mana });
  return { game, previews: [previewCast(game, id)], events: [] };
}

it('keeps an idea waiting for its turn, until the ability that it names is traded away', () => {
  const met = ideasBy(holding('shatter'), []);
  expect(met).toMatchObject([{ lesson: AIM_IDEA }]);
  expect(ideasBy(holding('shatter', EMPTY_POOLS), met)).toEqual(met);
  expect(ideasBy(holding('fire-bolt'), met)).toEqual([]);
});
