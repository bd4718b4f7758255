<!-- An enemy's weaknesses and resistances. The arrows are those that its cards get. -->
<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import { affinitiesOf } from '../../affinities';
  import Emblem from '../art/Emblem.svelte';
  import { arrowOf } from '../parts/signs';

  const { kind }: { kind: string } = $props();
</script>

{#each affinitiesOf(kind) as affinity (affinity.id)}
  {const { name, damageType, change } = $derived(affinity)}
  <b class={['row', { weak: change > 0 }]}>
    <Emblem id={damageType} />
    <span class="arrow row"><Emblem id={arrowOf(affinity)} /></span>
    <span class="change">
      {change > 0
        ? t('+{percent, number}%', { percent: change })
        : t('−{percent, number}%', { percent: -change })}
    </span>
    <span class="name">{t(name)}</span>
  </b>
{/each}

<style>
  b {
    padding-inline-end: var(--space-1-em);
    border: 1px dashed var(--danger);
    border-radius: var(--radius-sm);
    background: var(--plate-dense);
    line-height: 1;
    white-space: nowrap;
    --emblem: 1.3em;
  }

  .weak {
    border: 1px solid var(--good);
  }

  .arrow {
    --emblem: 0.9em;
  }

  .change,
  .name {
    display: none;
    margin-inline-start: var(--space-1-em);
  }

  @container enemy (min-width: 9em) {
    .change {
      display: inline;
    }
  }

  @container enemy (min-width: 11em) and (min-height: 12em) {
    .change {
      display: none;
    }

    .name {
      display: inline;
    }
  }
</style>
