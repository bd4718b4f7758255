<!--
  How any game ends: what happened, and what to do next. It arrives unasked, so it ignores presses
  until it can have been seen. A screen reader reads it out as its main action takes the focus.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatNumber } from '../../platform/language/format';
  import { currentLanguage } from '../../platform/language/language';
  import { t } from '../../platform/language/t';
  import Arrival from '../input/Arrival.svelte';
  import Button, { type Action } from '../parts/Button.svelte';
  import { takeFocus } from '../parts/take-focus';

  interface Props {
    /**
     * A card covers the board, a panel stands on it, a spotlight dims it, and a banner keeps to its
     * top three rows. A page is no dialog: its children bring a heading, and that takes the focus.
     */
    layout: 'card' | 'panel' | 'spotlight' | 'banner' | 'page';
    title?: string;
    score?: number;
    /** Goes with a score. It takes the place of the title, which becomes a label above it. */
    headline?: string;
    tone?: 'success' | 'near' | 'ordinary';
    /** Milliseconds that it takes to appear, if not the layout's usual time. */
    duration?: number;
    emblem?: Snippet;
    children: Snippet;
    /** The first is the main one. Those that are false are left out. */
    actions: readonly (Action | false | undefined)[];
    /** After the actions. It is told while presses are ignored. */
    footer?: Snippet<[disabled: boolean]>;
    /** For a click on anything but a control. */
    onelsewhere?: () => void;
  }

  const { layout, title, headline, score, tone, duration, actions, onelsewhere, ...parts }: Props =
    $props();
  const id = $props.id();
  const isPage = $derived(layout === 'page');
  const [main, ...others] = $derived(actions.filter((action) => !!action));

  function onclick({ target }: MouseEvent): void {
    if (!(target as Element).closest('a, button')) onelsewhere?.();
  }
</script>

{#snippet buttons(disabled: boolean)}
  <div class={['actions wrap', { inline: isPage }]}>
    <Button {...main} primary {disabled} {@attach !isPage && takeFocus} />
    <div class="buttons">
      {#each others as action, index (index)}<Button {...action} {disabled} />{/each}
    </div>
    {@render parts.footer?.(disabled)}
  </div>
{/snippet}

<Arrival>
  {#snippet children(arriving)}
    {#if isPage}
      {@render parts.children()}
      {@render buttons(arriving)}
    {:else}
      <!-- svelte-ignore a11y_click_events_have_key_events (the main action does the same) -->
      <div
        class={['result cover centred', layout, tone]}
        dir={currentLanguage().dir}
        role="dialog"
        tabindex="-1"
        aria-labelledby="{id}-title"
        aria-describedby={score === undefined ? `${id}-summary` : `${id}-score ${id}-summary`}
        style:animation-duration={duration === undefined ? null : `${duration}ms`}
        {onclick}
        {@attach (result) => result.scrollIntoView({ block: 'nearest' })}
      >
        <div class="head">
          {#if parts.emblem}<div class="emblem">{@render parts.emblem()}</div>{/if}
          <div>
            <h2 id="{id}-title" class={headline ? 'label' : 'headline'}>{title}</h2>
            {#if score !== undefined}
              {const points = $derived(formatNumber(score))}
              <div id="{id}-score">
                {#if headline}<p class="headline">{headline}<span class="unseen">.</span></p>{/if}
                <p class="gold" style:--digits={points.length}>
                  <span aria-hidden="true">{points}</span><span class="unseen">
                    {t('{score, plural, one {# point} other {# points}}.', { score })}
                  </span>
                </p>
              </div>
            {/if}
          </div>
        </div>
        <div id="{id}-summary" class="summary">{@render parts.children()}</div>
        {@render buttons(arriving)}
      </div>
    {/if}
  {/snippet}
</Arrival>

<style>
  .result {
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    align-items: center;
    overflow: hidden auto;
    outline: none;
    line-height: 1.25;
    animation: appear 0.5s ease-out;
    forced-color-adjust: auto;
  }

  .result:not(.panel) {
    border-radius: var(--radius-board);
  }

  /* Centred by margins, so that what is too tall for the board scrolls from its top. */
  .head {
    margin-block-start: auto;
  }

  .result .actions {
    margin-block-end: auto;
  }

  .emblem {
    position: relative;
    display: flex;
    isolation: isolate;
    --emblem: 25cqw;
  }

  .headline {
    font-size: var(--headline-font);
    font-weight: 900;
    text-shadow: 0 0.08em var(--well);
    overflow-wrap: anywhere;
  }

  .label {
    font-size: max(var(--font-2xs), 2.6cqw);
  }

  .gold {
    font-size: min(max(var(--font-2xl), 11cqw), 95cqw / var(--digits));
  }

  .summary :global(:is(strong, .lead)) {
    display: block;
    color: var(--accent);
    font-weight: 700;
  }

  .actions {
    gap: var(--gap);
    justify-content: center;
    width: 100%;
  }

  .buttons {
    display: contents;
  }

  :is(.card, .panel) .actions > :global(.primary) {
    flex-basis: 100%;
    min-height: max(var(--touch), 9cqw);
    font-size: var(--font-xl-em);
  }

  .card {
    padding: 2cqw 3cqw;
    background: radial-gradient(90% 60% at 50% 20%, var(--light), var(--plate-dense)) var(--plate);
    font-size: max(var(--font-sm), 2.9cqw);
    --gap: 2cqw;
    --headline-font: max(var(--font-xl), 8cqw);
    /* stylelint-disable color-no-hex -- the light behind its emblem */
    --light: #2a1d6b;

    &.near {
      --light: #12496b;
    }

    &.success {
      box-shadow: inset 0 0 0 0.6cqw var(--gold);
      --light: #6b3f12;
    }

    &.success .emblem::before {
      position: absolute;
      inset: -45%;
      z-index: -1;
      background: repeating-conic-gradient(#ffd66680 0 12deg, transparent 0 30deg);
      /* stylelint-enable color-no-hex */
      mask: radial-gradient(closest-side, var(--night) 30%, transparent);
      animation: shine 2.4s ease-out;
      content: '';
    }

    .head {
      display: flex;
      gap: 4cqw;
      align-items: center;
      line-height: 1.1;
      text-align: start;
    }

    h2.headline {
      line-height: inherit;
    }

    .summary :global(strong) {
      font-size: var(--font-lg-em);
    }

    .actions {
      width: min(100%, max(21rem, 68cqw));
      margin-block-start: 1cqw;
    }

    .buttons > :global(*) {
      flex: 1 1 auto;
      padding-inline: var(--space-4-em);
    }

    :global(.button) {
      transition: opacity 0.2s;
    }
  }

  /* The theme gives it its border and its background. */
  .panel {
    inset: -1%;
    align-items: stretch;
    width: min(102%, max(19.5rem, 74cqw));
    height: fit-content;
    max-height: 102%;
    margin: auto;
    padding: 3.5cqw 4cqw;
    font-size: max(var(--font-sm), 2.7cqw);
    animation-duration: 0.3s;
    --gap: 2.2cqw;
    --headline-font: max(var(--font-xl), 7cqw);
    --start-scale: 0.92;

    &.success {
      border-color: var(--gold);
      /* stylelint-disable-next-line color-no-hex -- the light behind its emblem */
      background: radial-gradient(70% 45% at 50% 25%, #5a3a8c, var(--panel)) var(--panel);
    }

    .buttons > :global(*) {
      flex: 1;
      min-width: fit-content;
      padding-inline: var(--space-3);
      white-space: nowrap;
    }
  }

  :is(.spotlight, .banner) {
    font-size: max(var(--font-md), 3.6cqw);

    .actions {
      column-gap: var(--space-4);
      font-size: max(var(--font-md), 2.8cqw);
    }

    :global(.button) {
      min-height: max(var(--touch), 8cqw);
    }
  }

  .spotlight {
    padding: 3cqw;
    background: radial-gradient(circle, var(--ribbon) 30%, var(--shade) 85%);
    --gap: 2.6cqw;
    --headline-font: max(var(--font-2xl), 10cqw);

    .emblem {
      justify-content: center;
      margin-block-end: var(--gap);
    }

    .actions > :global(.primary) {
      min-width: 55cqw;
    }

    .buttons {
      display: flex;
      width: 100%;
    }
  }

  .banner {
    inset: 1.5cqw 1.5cqw 63.5cqw;
    border: 1px solid var(--line-strong);
    background: var(--ribbon);
    --gap: 1cqw;
    --headline-font: max(var(--font-lg), 6.5cqw);
  }

  .inline {
    align-items: start;
    --gap: var(--space-3-em);

    > :global(.primary) {
      flex: 3 1 18em;
    }

    .buttons > :global(*) {
      flex: 1 1 6em;
    }
  }

  @container board (max-width: 17.5rem) {
    .result .emblem,
    .card :global(.button > svg) {
      display: none;
    }

    .card {
      font-size: var(--font-2xs);
    }

    .card .head {
      text-align: center;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(var(--start-scale, 1));
    }
  }

  @keyframes shine {
    from {
      transform: scale(0.2) rotate(-120deg);
    }
  }

  @media (forced-colors: active) {
    .result[role='dialog'] {
      background: Canvas;
    }
  }
</style>
