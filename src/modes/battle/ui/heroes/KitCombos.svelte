<!-- The combos that a kit starts with. Those of a dealt hand lie face down. -->
<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import type { Kit } from '../../rules/definitions';
  import { combosInHand } from '../../rules/rulebook';
  import Steps from '../parts/Steps.svelte';

  const { classId, kit }: { classId: string; kit: Kit } = $props();
  const FACE_DOWN = { steps: [{ ability: 'room-event' }, { ability: 'room-event' }] };
</script>

{#if kit.hand === 'dealt'}
  <b class="row wrap">
    <Steps combo={FACE_DOWN} /><Steps combo={FACE_DOWN} />
    {t('New each run')}
  </b>
{:else}
  {#each combosInHand(CONTENT, classId, kit.hand) as combo (combo.id)}
    <b class="row wrap"><Steps {combo} /> {t(combo.name)}</b>
  {/each}
{/if}

<style>
  b {
    gap: var(--space-2-em) var(--space-4-em);
    color: var(--gold);
    --emblem: 1.35em;
  }
</style>
