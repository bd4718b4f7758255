import { within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { affinitiesMet, affinitiesOf } from '../../../../src/modes/battle/affinities';
import { CONTENT } from '../../../../src/modes/battle/content';
import { castSigns } from '../../../../src/modes/battle/ui/parts/signs';
import { previewCast } from '../../../../src/modes/battle/view';
import { fightAt, handOf, withEnemies, withHero } from './positions';
import { button, region, renderRun } from './render-run';

/** An imp, which is weak to ice and resists fire, and a wisp, which is the other way round. */
const OPPOSITES = withHero(withEnemies(fightAt('steam-vent'), { health: 90, maxHealth: 90 }), {
  hand: handOf('fire-bolt', 'ice-shard', 'lightning', 'meteor'),
});
const arrowsOn = (ability, target, game = OPPOSITES) =>
  castSigns(previewCast(game, ability, target))[0].arrows;

it('finds every weakness and resistance of every enemy, and no other trait', () => {
  for (const { id, traits } of CONTENT.enemies) {
    const named = traits.map((trait) => trait.id).filter((id) => /^(weak-to|resists)-/.test(id));
    const found = affinitiesOf(id).map(
      ({ change, damageType }) => `${change > 0 ? 'weak-to' : 'resists'}-${damageType}`,
    );
    expect(found.toSorted(), id).toEqual(named.toSorted());
  }
});

it('marks them on an enemy, and says them in its name', () => {
  renderRun(OPPOSITES);
  expect(button('Cinder Imp')).toHaveAccessibleName(/Weak to ice\. Resists fire\./);
  expect(within(button('Cinder Imp')).getByText('Weak to ice')).toBeInTheDocument();
  expect(within(button('Rime Wisp')).getByText('Resists ice')).toBeInTheDocument();
});

it('says on a card what the target makes of it, and follows the target', async () => {
  const { user } = renderRun(OPPOSITES);
  expect(button('Fire Bolt')).toHaveAccessibleName(/Resists fire: \d+% less damage\./);
  expect(button('Lightning')).not.toHaveAccessibleName(/Weak to|Resists/);

  await user.click(button('Rime Wisp'));
  expect(button('Fire Bolt')).toHaveAccessibleName(/Weak to fire: \d+% more damage\./);
  await user.click(button('Fire Bolt'));
  expect(region('Cast preview').getByText(/^Weak to fire/)).toBeVisible();
});

it('gives a card the arrow of its target alone, though it hits every enemy', () => {
  expect(previewCast(OPPOSITES, 'meteor').hits).toHaveLength(2);
  expect(arrowsOn('meteor', 1)).toEqual(['resistance']);
  expect(arrowsOn('meteor', 2)).toEqual(['weakness']);
});

it('gives no arrow for a status that scales the damage', () => {
  const overloaded = withEnemies(OPPOSITES, { statuses: [{ id: 'overload', stacks: 2 }] });
  expect(arrowsOn('lightning', 1, overloaded)).toEqual([]);
});

it('reads the rehearsed hit, and not the card', () => {
  const preview = previewCast(OPPOSITES, 'ice-shard');
  const events = preview.events.map((event) =>
    event.type === 'hit' ? { ...event, parts: event.parts.slice(0, 1) } : event,
  );
  expect(affinitiesMet(preview)).toHaveLength(1);
  expect(affinitiesMet({ ...preview, events })).toEqual([]);
});
