/** What a won fight has already paid. It is read from the state, since a reload empties the log. */
import { joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { LOWEST_DICE } from '../../rules/dice';
import { openDraft } from '../../rules/draft';
import { applyEffects } from '../../rules/effects';
import { battle } from '../../rules/mode';
import { entry } from '../../rules/rulebook';
import { goldEarned } from '../../rules/run';
import type { BattleGame } from '../../rules/state';
import { relicGist } from '../relic-gist';
import type { Line } from '../sheets/line';

const { rules } = battle;

/** A bar that is not full now was given the whole of the rest, so a copy can measure it. */
function restLine(game: BattleGame): Line {
  const { health, maxHealth } = game.state.run.hero;
  const text = t('You rest before the next act.');
  if (health === maxHealth) return { icon: 'rest', name: t('Health is full'), text };

  const scene = openDraft(rules, game, LOWEST_DICE);
  const { hero } = scene;
  hero.health = 1;
  const cause = { type: 'rest', id: '' } as const;
  applyEffects(scene, { caster: hero, target: hero, cause }, rules.economy.afterBoss);
  return { icon: 'rest', name: t('+{health, number} health', { health: hero.health - 1 }), text };
}

export function spoilsIn(game: BattleGame): Line[] {
  const { run, room } = game.state;
  const gold = goldEarned(rules, room.points);
  const { points } = room;
  const text = joinSentences([
    points > 0
      ? t('For winning with {points, plural, one {# point} other {# points}}.', { points })
      : t('For winning.'),
    gold === rules.economy.mostGold && t('No fight pays more.'),
  ]);
  const lines: Line[] = [{ icon: 'gold', name: t('+{gold, number} gold', { gold }), text }];

  const relic = room.kind === 'elite' && run.hero.relics.at(-1);
  if (relic) {
    const name = t('New relic: {name}', { name: entry(rules.relics, relic).name });
    lines.push({ icon: relic, name, text: relicGist(relic) });
  }
  return room.kind === 'boss' ? [...lines, restLine(game)] : lines;
}
