import { describe, expect, it } from 'vitest';
import { BATTLE_BOTS, chooseCommand } from '../../../../src/modes/battle/bot';
import { bestChoice } from '../../../../src/modes/battle/bot/choices';
import { gold, maxHealth, wound } from '../../../../src/modes/battle/content/effects';
import { openDraft } from '../../../../src/modes/battle/rules/draft';
import { chanceOf } from '../../../../src/modes/battle/rules/gambles';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { previewOfOffer } from '../../../../src/modes/battle/rules/offer-preview';
import { takeOffer } from '../../../../src/modes/battle/rules/prizes';
import { choicesIn, entry } from '../../../../src/modes/battle/rules/rulebook';
import { LUCKS, type Luck } from '../../../../src/modes/battle/rules/state';
import { atGamble, GAMBLES, reseeded } from '../gambles';
import { listener, type Setup } from './arena';
import { arriving, take } from './journey';
import { diceFor } from './random-battles';

const { rules } = battle;

it('is on offer in at least four events', () => {
  expect(new Set(GAMBLES.map(({ event }) => event)).size).toBeGreaterThanOrEqual(4);
});

it('is none of the choices that a save may hold as certain', () => {
  const released = `drop-in-some-gold drink-deep work-it-barehanded sift-the-ashes give-your-blood
    kneel lift-the-rock buy-her-tonic break-the-locks strip-the-gilding learn-his-trick
    pay-for-a-drill soak dive-for-the-glow lay-hands-on-it chip-off-a-corner eat-a-spotted-one
    brew-the-blue-ones have-your-gems-cut sell-a-heartbeat`.split(/\s+/);
  expect(released.filter((id) => entry(choicesIn(rules), id).gamble)).toEqual([]);
});

describe.each(GAMBLES)('$id', ({ id, percent }) => {
  const { game, take: command } = atGamble(id);
  const offer = game.state.room.offers[command.index];

  it('goes each way on exactly as many faces of the die as it shows', () => {
    const lucks = Array.from({ length: 100 }, (_, face) => {
      const sides: number[] = [];
      const below = (limit: number) => (sides.push(limit) === 1 ? face : 0);
      const draft = openDraft(rules, game, { below, stream: () => [] });
      takeOffer(draft, command);
      expect(sides[0]).toBe(100);
      return draft.state.room.decision?.luck;
    });
    for (const luck of LUCKS) {
      expect(lucks.filter((each) => each === luck)).toHaveLength(chanceOf(rules, offer, luck));
    }
  });

  it('is won about that often over real seeds', () => {
    const TRIES = 2000;
    const wins = Array.from({ length: TRIES }, (_, seed) => reseeded(game, seed)).filter(
      (each) => battle.act!(each, command).game.state.room.decision?.luck === 'won',
    );
    // That is over three and a half standard deviations, at any odds.
    expect(Math.abs((100 * wins.length) / TRIES - percent)).toBeLessThan(4);
  });

  it('looks the same to previews and bots, whichever way it is about to go', () => {
    const [ifWon, ifLost] = LUCKS.map((luck) => {
      const before = atGamble(id, luck).game;
      return [
        ...LUCKS.map((side) => previewOfOffer(rules, before, command, side)),
        ...Object.values(BATTLE_BOTS).map((bot) => chooseCommand(bot, before, diceFor(id))),
      ];
    });
    expect(ifWon).toEqual(ifLost);
  });
});

describe('a gamble', () => {
  const choice = (id: string, more) => ({ id, name: '', outcome: '', effects: [], ...more });
  const losing = (percent: number, ...effects) => ({ percent, loss: { outcome: '', effects } });

  function meeting(bet, safe = { effects: [gold(1)] }, setup: Setup = {}) {
    const choices = [choice('bet', bet), choice('pass', safe)];
    return arriving('event', { events: [{ id: 'den', name: '', story: '', choices }], ...setup });
  }

  /** The run after a bet that is sure to go one way. */
  function afterBet(luck: Luck, bet, trade?: string) {
    const run = meeting({ ...bet, gamble: losing(luck === 'won' ? 100 : 0, wound(5)) });
    run.setHero({ health: 30 });
    run.play(take(0, trade));
    return run.state.run;
  }

  it('takes its stake either way, and gives its effects and its prize only to a winner', () => {
    const bet = { gold: 4, prize: 'relic', effects: [gold(20)] };
    expect(afterBet('won', bet)).toMatchObject({ gold: 26, hero: { relics: ['charm', 'heart'] } });
    expect(afterBet('lost', bet)).toMatchObject({
      gold: 6,
      hero: { health: 25, relics: ['charm'] },
    });
  });

  it.each([
    ['won', ['jab', 'hook']],
    ['lost', ['jab', 'kick']],
  ] as const)('takes an ability in trade only for its prize (%s)', (luck, hand) => {
    const { hero } = afterBet(luck, { prize: 'ability' }, 'kick');
    expect(hero.hand.map(({ id }) => id)).toEqual(hand);
  });

  it.each([
    ['winning', { effects: [wound(9)], gamble: losing(1, wound(2)) }],
    ['losing', { effects: [wound(2)], gamble: losing(99, wound(4), wound(5)) }],
  ])('is refused if %s it would kill', (_, bet) => {
    const run = meeting(bet);
    run.setHero({ health: 9 });
    expect(run.refusal(take(0))).toEqual({ type: 'risksDeath', cost: 9, have: 9 });
    run.setHero({ health: 10 });
    expect(run.refusal(take(0))).toBeNull();
  });

  it('is for the same prize as the safe way to it', () => {
    const relics = [...'abcdefgh'].map((id) => listener(id));
    const { room } = meeting(
      { prize: 'relic', gamble: losing(50) },
      { prize: 'relic' },
      { relics },
    );
    expect(room.offers[0].prize).toEqual(room.offers[1].prize);
  });

  it.each([
    [80, 0],
    [30, 1],
  ])('is weighed by the planner at its odds (%i%%)', (percent, index) => {
    const bet = { effects: [maxHealth(10)], gamble: losing(percent, maxHealth(-2)) };
    const { mode, game } = meeting(bet, { effects: [maxHealth(4)] });
    expect(bestChoice(mode.rules, game)).toMatchObject({ type: 'take', index });
  });
});
