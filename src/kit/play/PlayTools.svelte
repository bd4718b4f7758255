<!-- The mode's buttons, and the ways to other games that the screen has no other room for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import ModeSwitch from '../navigation/ModeSwitch.svelte';
  import PlaceLink from '../navigation/PlaceLink.svelte';
  import { TODAY } from '../navigation/places';
  import type { Session } from '../session/session.svelte';

  const { session, children }: { session: Session; children: Snippet } = $props();
  const { id, sharedTab, listPage } = $derived(session.definition);
</script>

<div class="tools">
  <div class="own">{@render children()}</div>
  {#if sharedTab && !session.rival}<div class="switch"><ModeSwitch current={id} /></div>{/if}
  {#if !listPage}<div class="signpost"><PlaceLink place={TODAY} look="button" /></div>{/if}
</div>

<style>
  .tools {
    --emblem: 1.35rem;
  }

  .own,
  .signpost {
    display: contents;
  }

  .switch {
    flex: 3 1 calc(3 * var(--touch));
  }

  /* The mode has a way on of its own. */
  .own:has(> :global(a)) ~ .signpost {
    display: none;
  }

  /* After many buttons, it starts a row of its own. */
  .own:has(> :global(:nth-child(4))) ~ .switch {
    flex-basis: 70%;
  }

  /* One or two buttons do not stretch across the screen. */
  @container stage (not (--side-by-side)) {
    .tools :global(.button) {
      max-width: 8rem;
    }

    /* Three buttons and the switch fill the row. */
    .own:has(> :global(:nth-child(3):last-child)) + .switch + .signpost {
      display: none;
    }
  }

  /* The tabs lead to Today. */
  @container stage (--tall) and (not (--landscape)) {
    .signpost {
      display: none;
    }
  }

  /* There is no room for a second row, and the menu leads everywhere. */
  @container stage (--shorter) and (not (--landscape)) {
    .own:has(> :global(:nth-child(4))) ~ div {
      display: none;
    }
  }

  @container stage (--side-by-side) {
    .tools .own ~ div.switch {
      flex-basis: 100%;
    }

    /* Five or six buttons make two even rows, where that leaves them wide enough. */
    .own:has(> :global(:nth-child(5))) {
      --tool-width: max(28%, var(--touch));
    }
  }

  /* The list of modes leads everywhere. */
  @container stage (--tall-side-by-side) {
    .switch,
    .signpost {
      display: none;
    }

    .tools .own:not(:has(> :global(:nth-child(6)))) {
      --tool-width: var(--touch);
    }

    .own:not(:has(> :global(:nth-child(4)))) > :global(.button) {
      flex-direction: row;
      gap: var(--space-4);
      font-size: var(--font-sm);
    }
  }
</style>
