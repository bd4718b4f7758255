<!-- A kit or a depth as a radio button. One that is locked says how to open it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { msg } from '../../../../engine/message';
  import { t } from '../../../../platform/language/t';
  import Emblem from '../art/Emblem.svelte';

  interface Props {
    group: string;
    icon: string;
    title: string;
    checked: boolean;
    /** Set on the depths above the chosen one, whose handicaps apply too. */
    included?: boolean;
    won?: boolean;
    lock: string | null;
    onchoose: () => void;
    children: Snippet;
  }

  const { group, icon, title, checked, included, won, lock, onchoose, children }: Props = $props();
</script>

<label class={['row', { checked, included, locked: lock }]}>
  <input
    class="cover"
    type="radio"
    name={group}
    {checked}
    disabled={lock !== null}
    onchange={onchoose}
  />
  <Emblem id={icon} />
  <span class="words stack text-xs-em">
    <b>
      {title}
      {#if won}<span class="text-gold">
          {t(msg('Won', 'a depth at which a run has been won'))}
        </span>{/if}
    </b>
    {@render children()}
    {#if lock}<span class="lock row"><Emblem id="lock" />{lock}</span>{/if}
  </span>
</label>

<style>
  label {
    position: relative;
    gap: var(--space-4-em);
    min-height: var(--touch);
    padding: var(--space-3-em) var(--space-4-em);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    --emblem: 2.2em;
  }

  input {
    z-index: 1;
    margin: 0;
    border-radius: inherit;
    appearance: none;
  }

  input:enabled {
    cursor: pointer;
  }

  .checked,
  .included {
    background: var(--panel-raised);
  }

  .checked input {
    border: 2px solid var(--gold);
  }

  @media (forced-colors: active) {
    .included input {
      border-inline-start: 5px solid;
    }
  }

  .locked {
    border: 1px dashed var(--line);
    color: var(--text-soft);
  }

  .locked > :global(svg) {
    opacity: 0.5;
  }

  .words {
    gap: var(--space-1-em);
    --emblem: 1.3em;
  }

  b {
    font-size: var(--font-lg-em);
  }

  .lock {
    gap: var(--space-2-em);
    color: var(--accent);
  }
</style>
