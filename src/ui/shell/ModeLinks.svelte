<script lang="ts">
  import { MODES } from '../../modes/registry';
  import { MODE_IDS, type ModeId } from '../../rules/game';
  import ModeEmblem from '../art/ModeEmblem.svelte';

  interface Props {
    current?: ModeId;
    /** A row of emblems, or a list that also says what each mode is. */
    layout: 'tabs' | 'list';
  }

  const { current, layout }: Props = $props();
  const modes = MODE_IDS.filter((mode) => MODES[mode].kept);
</script>

<nav class={layout} aria-label="Modes">
  {#each modes as mode (mode)}
    <a href="#/{mode}" aria-current={mode === current ? 'page' : undefined}>
      <ModeEmblem {mode} />
      <span>
        <b>{MODES[mode].name}</b>
        {#if layout === 'list'}<small>{MODES[mode].summary}</small>{/if}
      </span>
    </a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    gap: 0.2rem;
  }

  .tabs {
    grid-template-columns: repeat(auto-fit, minmax(3.3rem, 1fr));
    font-size: 0.75rem;
    --emblem: 1.8rem;
  }

  .list {
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    --emblem: 2.2rem;
  }

  a {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    min-height: var(--touch);
    padding: 0.3rem 0.5rem;
    border: 1px solid transparent;
    border-radius: 0.75rem;
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
  }

  .tabs a {
    flex-direction: column;
    gap: 0.15rem;
    padding-inline: 0;
  }

  a:hover,
  a[aria-current] {
    border-color: var(--line);
    background: #2a2158;
  }

  a[aria-current] b {
    color: var(--gold);
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.8rem;
  }
</style>
