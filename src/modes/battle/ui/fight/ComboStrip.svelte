<!--
  The open combos, or with none open, one that the hand could start. A hint's words go beside them,
  so that they stay in view.
-->
<script lang="ts">
  import { isTooTall, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import type { CastPreview } from '../../rules/preview';
  import { entry } from '../../rules/rulebook';
  import { isAlive, isDecided, type BattleState } from '../../rules/state';
  import { openCombos } from '../../view';
  import DealtCombos, { isJustDealt } from '../heroes/DealtCombos.svelte';
  import Steps from '../parts/Steps.svelte';
  import ComboChip from './ComboChip.svelte';

  interface Props {
    battle: BattleState;
    previews: readonly CastPreview[];
    hint: string | null;
    onopen: () => void;
  }

  const { battle, previews, hint, onopen }: Props = $props();
  const castsLeft = $derived(Number(battle.room.casts === 0) + battle.run.hero.surges);
  const isOver = $derived(isDecided(battle));
  /** With no enemy left, each would be shown as one that cannot be finished. */
  const combos = $derived(isOver ? [] : openCombos(battle));
  const openers = $derived(isOver ? [] : previews.filter(({ opens }) => opens.length > 0));
  const opener = $derived(openers.find(({ refusal }) => !refusal) ?? openers.at(0));
  const prompt = $derived.by(() => {
    if (!isAlive(battle.run.hero)) return t('The fight is lost.');
    if (isOver) return t('You have won the fight!');
    // The previews are of the last position at rest, so this holds still through a cast.
    if (!previews.some(({ spendsSurge }) => spendsSurge)) return t('No combo is open.');
    const canSurge = previews.some(({ refusal }) => !refusal);
    return canSurge
      ? t('Spend a Surge on another cast, or swap.')
      : t('Swap two gems to end your turn.');
  });
  const advice = $derived(
    opener
      ? t('{ability} opens {combo}.', { ability: opener.ability.name, combo: opener.opens[0].name })
      : t('The combo book has every recipe.'),
  );
  /** The combos give way to a long hint, one at a time. */
  const squeeze = useSqueeze(3, isTooTall);
  /** The prompt loses its icons first, and then its second sentence. */
  const idle = useSqueeze(2, isTooTall);
</script>

<section
  class={[
    'wrap',
    { hinting: hint },
    hint && { crowded: squeeze.step > 0, filled: squeeze.step > 1 },
  ]}
  aria-label={t('Combos')}
  data-combos
>
  {#each combos as open (`${open.owner.id} ${open.hint.comboId}`)}
    <ComboChip {open} {castsLeft} onpress={onopen} />
  {:else}
    <button class={['text-xs-em row soft', { over: isOver }]} onclick={onopen}>
      {#if isJustDealt(battle)}<DealtCombos hero={battle.run.hero} />{:else}
        {#if opener && idle.step === 0}<Steps
            combo={entry(CONTENT.combos, opener.opens[0].id)}
          />{/if}
        <span class={{ capped: idle.step < 2 }} {@attach idle.box}>
          <b>{prompt}</b>
          {#if idle.step < 2 && !isOver}{advice}{/if}
        </span>
      {/if}
    </button>
  {/each}
  {#if hint}<p class="row" role="note" aria-label={t('Hint')}>
      <span class={{ capped: squeeze.step < 3 }} {@attach squeeze.box}>{hint}</span>
    </p>{/if}
</section>

<style>
  section {
    gap: var(--space-1-em);
    min-height: var(--strip);
  }

  button {
    flex: 1;
    gap: var(--space-4-em);
    padding: 0 var(--space-4-em);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--panel-sunken);
    text-align: start;
    --emblem: 1.55em;
  }

  .over {
    justify-content: center;
    color: var(--text-bright);
    font-size: var(--font-lg-em);
  }

  /* A hint comes by itself, so it must not take the button from under the focus. */
  .hinting > button:not(:focus) {
    display: none;
  }

  /* A short phone has no room for a second row. */
  @container stage (not (--taller)) and (not (--widest)) {
    .hinting > :global(button:nth-child(n + 3):not(:focus)) {
      display: none;
    }
  }

  .crowded > :global(button:not(:first-child, :focus)),
  .filled > :global(button:not(:focus)) {
    display: none;
  }

  .capped {
    max-height: var(--strip-text);
  }

  b {
    display: block;
  }

  p {
    flex: 1 1 14em;
    justify-content: center;
    padding: 0 var(--space-3-em);
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--accent-surface);
    font-size: var(--font-2xs-em);
    font-weight: 700;
    line-height: 1.05;

    &:lang(hi) {
      line-height: 1.3;
    }
  }
</style>
