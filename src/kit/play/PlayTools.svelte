<!-- The mode's buttons, and the ways to other games that the screen has no other room for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import ModeSwitch from '../navigation/ModeSwitch.svelte';
  import PlaceLink from '../navigation/PlaceLink.svelte';
  import { TODAY } from '../navigation/places';
  import { useSqueeze } from '../parts/squeeze.svelte';
  import type { Session } from '../session/session.svelte';

  const { session, children }: { session: Session; children: Snippet } = $props();
  const { id, sharedTab, listPage } = $derived(session.definition);

  /** Whether long names have made more rows than the styles have room for. */
  function hasExtraRow(tools: HTMLElement): boolean {
    const shown = [...tools.querySelectorAll<HTMLElement>('a, button')].filter(
      ({ offsetWidth }) => offsetWidth > 0,
    );
    const rows = new Set(shown.map(({ offsetTop }) => offsetTop)).size;
    return rows > Number(getComputedStyle(tools).getPropertyValue('--most-rows') || rows);
  }

  /** If nothing helps, as with large text, the last step brings all back and the page scrolls. */
  const STEPS = [[], ['tight'], ['tight', 'wordless'], []];
  const squeeze = useSqueeze(STEPS.length - 1, hasExtraRow);
</script>

<div class={['tools', STEPS[squeeze.step]]} {@attach squeeze.box}>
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

  .tight {
    column-gap: var(--space-1);
  }

  .tight :global(:is(a, .button)) {
    padding-inline: 0;
    letter-spacing: -0.03em;
  }

  /* Hint, the legend and the ways to other games have the best known icons. */
  .wordless .own > :global(:is(:first-child, :last-child)),
  .wordless :is(.switch, .signpost) :global(a:not([aria-current])) {
    flex-grow: 0;
    font-size: 0;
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
    .tools {
      --most-rows: 1;
    }

    .tools:has(.own > :global(:nth-child(4))):has(.switch) {
      --most-rows: 2;
    }

    .switch {
      min-width: fit-content;
    }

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
