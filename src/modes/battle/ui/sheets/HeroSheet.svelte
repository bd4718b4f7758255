<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import type { Profile } from '../../../../platform/profile/profile';
  import { CONTENT } from '../../content';
  import { cardText, depthText, relicText } from '../../text/entries';
  import { setupOf } from '../../progress';
  import { entry } from '../../rules/rulebook';
  import type { BattleState } from '../../rules/state';
  import { handOf, heroStat, overchargeBonus } from '../../view';
  import CompendiumButton from '../compendium/CompendiumButton.svelte';
  import { unopenedText } from '../heroes/locks';
  import CombatantDetails from './CombatantDetails.svelte';
  import Entry from './Entry.svelte';
  import { tallyText } from './line';

  const { battle, profile }: { battle: BattleState; profile: Profile } = $props();
  const { hero, gold, depth, kit } = $derived(battle.run);
  const { kits } = $derived(entry(CONTENT.classes, hero.kind));
  const unopened = $derived(unopenedText(profile, setupOf(battle)));
</script>

<CombatantDetails
  {battle}
  combatant={hero}
  note={t('{kit} kit, depth {depth, number}, {gold, number} gold.', {
    kit: kits[kit].name,
    depth,
    gold,
  })}
>
  {#if unopened}<Entry icon="lock" name={t('Trial run')} text={unopened} />{/if}
  {#if hero.surges > 0}
    <Entry
      icon="surge"
      name={t('{count, plural, one {# Surge} other {# Surges}}', { count: hero.surges })}
      text={t(
        'A Surge lets you cast one more ability in a turn, for {discount, number} less mana.',
        { discount: heroStat(battle, 'surgeDiscount') },
      )}
    />
  {/if}
  {#if hero.overcharge > 0}
    <Entry
      icon="overcharge"
      name={t('Overcharge {amount, number}', { amount: hero.overcharge })}
      text={t('The next combo that you finish deals {percent, number}% more damage.', {
        percent: overchargeBonus(battle),
      })}
    />
  {/if}

  <h4 class="label">
    {t('Abilities: {count, number} of {most, number}', {
      count: hero.hand.length,
      most: CONTENT.handSize,
    })}
  </h4>
  {#each handOf(battle) as ability (ability.id)}
    <Entry icon={ability.id} name={t(ability.name)} text={cardText(ability)} />
  {/each}

  <h4 class="label">{t('Relics')}</h4>
  {#each hero.relics as id (id)}
    {const relic = $derived(entry(CONTENT.relics, id))}
    <Entry icon={id} name={t(relic.name)} text={relicText(id)} tally={tallyText(hero, relic)} />
  {/each}

  {#if depth > 0}<h4 class="label">{t('Handicaps at depth {depth, number}', { depth })}</h4>{/if}
  {#each CONTENT.depths.slice(0, depth) as handicap (handicap.id)}
    <Entry icon={handicap.id} {...depthText(handicap)} />
  {/each}
</CombatantDetails>
<CompendiumButton {profile} />

<style>
  h4 {
    margin: var(--space-3-em) 0 0;
    border-block-end: 1px solid var(--line);
  }
</style>
