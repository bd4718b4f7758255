<!-- Who invokes whom: the charts, and the listeners and promises that their states keep running. -->
<script lang="ts">
  import type { AnyActorRef } from 'xstate';
  import { stateNames } from '../../../machines/state-name';
  import { childrenOf } from './charts';
  import type { Watched } from './watch.svelte';

  const { roots, charts }: { roots: readonly AnyActorRef[]; charts: readonly Watched[] } = $props();
</script>

{#snippet branch(actor: AnyActorRef)}
  {const chart = $derived(charts.find((each) => each.actor === actor))}
  {const children = $derived(chart ? childrenOf(actor) : [])}
  <li>
    {#if chart}
      <b>{chart.name}</b>
      <code class="soft">{stateNames(chart.snapshot.value).join(', ')}</code>
    {:else}
      {actor.id}
    {/if}
    {#if children.length > 0}
      <ul>
        {#each children as child (child)}{@render branch(child)}{/each}
      </ul>
    {/if}
  </li>
{/snippet}

<ul aria-label="Running actors">
  {#each roots as root (root)}{@render branch(root)}{/each}
</ul>

<style>
  ul {
    line-height: 1.5;
  }

  li ul {
    margin-inline-start: var(--space-2);
    padding-inline-start: var(--space-6);
    border-inline-start: 1px solid var(--line-strong);
  }
</style>
