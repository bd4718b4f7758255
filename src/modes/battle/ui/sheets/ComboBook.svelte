<!-- Every recipe of the class: the open ones first, then those that the hand can finish. -->
<script lang="ts">
  import Meter from '../../../../kit/parts/Meter.svelte';
  import { formatList, formatPercent } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import { hintText } from '../../text/hints';
  import { comboBook } from '../../text/offers';
  import { entry, featOf, idsInHand } from '../../rules/rulebook';
  import { HERO, type BattleState } from '../../rules/state';
  import { openCombos } from '../../view';
  import Recipe from './Recipe.svelte';

  const { battle }: { battle: BattleState } = $props();
  const { hero, phase } = $derived(battle.run);

  const opened = $derived(phase === 'fighting' ? openCombos(battle) : []);
  const closed = $derived(
    comboBook(hero.kind, idsInHand(hero))
      .filter(({ combo }) => !opened.some(({ hint }) => hint.comboId === combo.id))
      .sort((a, b) => a.missing.length - b.missing.length),
  );
</script>

<p class="soft text-sm-em">
  {t(
    'Do a combo’s steps in order, before its turns run out, to earn its bonus. You may cast other abilities in between, and a Surge lets you cast again in the same turn.',
  )}
</p>
{#each opened as open (open.hint.comboId)}
  {const { comboId, name, step, percent } = $derived(open.hint)}
  <Recipe
    combo={entry(CONTENT.combos, comboId)}
    taken={step}
    status={open.owner.id === HERO ? 'open' : 'hostile'}
  >
    <div class="progress">
      <Meter label={t(name)} value={percent} max={100} fill="var(--gold)" />
      <b>{formatPercent(percent / 100)}</b>
    </div>
    <b>{hintText(open)}</b>
  </Recipe>
{/each}
{#each closed as { combo, missing } (combo.id)}
  <Recipe {combo} status={missing.length > 0 ? 'lacking' : undefined}>
    {#each combo.steps.flatMap(({ ability }) => featOf(CONTENT, ability) ?? []) as feat (feat)}
      <span class="feat">
        {t('“{feat}” is a feat: you do it on the board, without casting.', { feat: feat.name })}
      </span>
    {/each}
    {#if missing.length > 0}<span class="soft">
        {t('Still to learn: {names}.', { names: formatList(missing) })}
      </span>{/if}
  </Recipe>
{/each}

<style>
  .progress {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-4-em);
    align-items: center;
  }

  .feat {
    color: var(--accent);
  }
</style>
