import { cleanup, screen } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { playCommand } from '../../../../src/engine/play';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { LUCKS } from '../../../../src/modes/battle/rules/state';
import { prizeName } from '../../../../src/modes/battle/text/names';
import { beatOf } from '../../../../src/modes/battle/ui/effects/beat';
import {
  SUSPENSE,
  withoutSpoilers,
} from '../../../../src/modes/battle/ui/run/gambles/suspense.svelte';
import { narrate } from '../../../../src/modes/battle/ui/speech';
import { t } from '../../../../src/platform/language/t';
import { wait } from '../../../support/screen';
import { atGamble, GAMBLES } from '../gambles';
import { arriveAt } from './between-fights';
import { after, withHero } from './positions';
import { button, renderRun } from './render-run';

const VERDICTS = { won: 'You win the gamble.', lost: 'You lose the gamble.' };

describe.each(GAMBLES)('$id', ({ id, name, percent, outcome, loss }) => {
  it.each(LUCKS)('shows both sides beforehand, and then that it was %s', (luck) => {
    const { game, take } = atGamble(id, luck);
    const { game: next, events } = playCommand(battle, game, take);
    const story = t(luck === 'won' ? outcome : loss.outcome);
    expect(narrate(next, events)).toContain(`${VERDICTS[luck]} ${story}`);

    renderRun(game);
    const [, winning, won, losing, lost] = button(t(name)).textContent.split(/(\d+)% chance:/);
    expect([winning, losing]).toEqual([`${percent}`, `${100 - percent}`]);
    const { health, maxHealth } = next.state.run.hero;
    const leaves = `Leaves you at ${health} of ${maxHealth} health.`;
    const isHealthChanged = events.some(({ type }) => /^(hit|healed|maxHealth)/.test(type));
    expect((luck === 'won' ? won : lost).includes(leaves)).toBe(isHealthChanged);

    cleanup();
    renderRun(next);
    expect(screen.getByText(VERDICTS[luck])).toBeInTheDocument();
    expect(screen.getByRole('heading', { description: story })).toBeInTheDocument();
  });
});

describe('a gamble for a relic', () => {
  const { game, take } = atGamble('reach-under-its-chin', 'lost');
  const relic = prizeName(game.state.room.offers[take.index].prize);

  it('names the relic on its winning side only, and a loser goes without', async () => {
    const { press } = await arriveAt(game);
    const [, won, lost] = button('Reach under its chin').textContent.split('% chance:');
    expect(won).toContain(`Relic: ${relic}.`);
    expect(lost).not.toContain(relic);

    await press('Reach under its chin');
    const told = screen.getByRole('list', { name: 'Outcome' });
    expect(told).toHaveTextContent(/You lose \d+ health/);
    expect(told).not.toHaveTextContent(relic);
  });

  it('is refused, with the reason, if losing it would be fatal', async () => {
    const { session, press } = await arriveAt(withHero(game, { health: 1 }));
    await press('Reach under its chin');
    expect(button('Reach under its chin')).toHaveTextContent('That could kill you');
    expect(session.game.state.run.phase).toBe('deciding');
  });
});

it('says that a loser does not get a bet back', () => {
  const { game, take } = atGamble('bet-a-lot');
  const { gold } = game.state.room.offers[take.index];
  renderRun(game);
  expect(button('Bet a lot')).toHaveTextContent(`chance: Lose the ${gold} gold that you bet.`);
});

describe('while the pointer runs', () => {
  it.each([
    ['bet-a-lot', 'won'],
    ['reach-under-its-chin', 'lost'],
  ] as const)('the gold and the health do not show that %s was %s', async (id, luck) => {
    const { game, take } = atGamble(id, luck);
    const figuresIn = ({ state: { run } }) => [`${run.gold} gold`, `${run.hero.health} of`];
    const shown = () => [
      /\d+ gold/.exec(screen.getByText(/^Act \d/).parentElement!.textContent)![0],
      /\d+ of/.exec(button('Mage').textContent)![0],
    ];
    const { session } = await arriveAt(game, { speed: 'normal' });

    session.send({ type: 'COMMAND', command: take });
    const beat = beatOf(session.settings);
    await wait(beat * SUSPENSE);
    expect(screen.getByText(VERDICTS[luck])).toBeInTheDocument();
    expect(shown()).toEqual(figuresIn(game));

    await wait(beat);
    expect(shown()).toEqual(figuresIn(after(game, take)));
    expect(shown()).not.toEqual(figuresIn(game));
  });

  it('only the gamble is heard, though a safe choice has all its sounds', () => {
    const { game, take } = atGamble('bet-a-lot');
    const gambled = playCommand(battle, game, take).events;
    expect(withoutSpoilers(gambled)).toMatchObject([{ type: 'choiceMade' }]);
    const safe = playCommand(battle, game, { type: 'take', index: 0 }).events;
    expect(withoutSpoilers(safe)).toEqual(safe);
  });
});

it('gives no verdict on a choice that was certain', () => {
  renderRun(after(atGamble('bet-a-lot').game, { type: 'take', index: 0 }));
  expect(screen.getByRole('main')).not.toHaveTextContent('gamble.');
});
