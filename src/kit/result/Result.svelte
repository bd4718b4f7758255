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
  import { coloursOf, useSetting } from './setting';
  import Vista from './Vista.svelte';

  interface Props {
    /**
     * A card covers the board with a view of the screen's setting, and a banner keeps to its top
     * three rows. A page is no dialog: its children bring a heading, and that takes the focus.
     */
    layout: 'card' | 'banner' | 'page';
    title?: string;
    score?: number;
    /** Goes with a score. It takes the place of the title, which becomes a label above it. */
    headline?: string;
    tone?: 'success' | 'near' | 'ordinary';
    /** Milliseconds that it takes to appear, if not the usual time. */
    duration?: number;
    /** A decoration that stands in a card's view. `--emblem` is the height that it may have. */
    emblem?: Snippet;
    children: Snippet;
    /** The first is the main one. Those that are false are left out. */
    actions: readonly (Action | false | undefined)[];
    /** After the actions. It is told while presses are ignored. */
    footer?: Snippet<[disabled: boolean]>;
    /** For a click on anything but a control. */
    onelsewhere?: () => void;
  }

  const {
    layout,
    title,
    headline,
    score,
    tone = 'ordinary',
    duration,
    actions,
    onelsewhere,
    ...parts
  }: Props = $props();
  const id = $props.id();
  const readSetting = useSetting();
  const setting = $derived(readSetting());
  const isPage = $derived(layout === 'page');
  const [main, ...others] = $derived(actions.filter((action) => !!action));

  function onclick({ target }: MouseEvent): void {
    if (!(target as Element).closest('a, button')) onelsewhere?.();
  }
</script>

{#snippet buttons(disabled: boolean)}
  <div class={['actions wrap', { page: isPage, pinned: isPage }]}>
    <Button {...main} primary {disabled} {@attach !isPage && takeFocus} />
    {#if others.length > 0}
      <div class="others wrap">
        {#each others as action, index (index)}<Button {...action} {disabled} />{/each}
      </div>
    {/if}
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
        class={['result centred', layout, tone]}
        dir={currentLanguage().dir}
        role="dialog"
        tabindex="-1"
        aria-labelledby="{id}-title"
        aria-describedby={score === undefined ? `${id}-summary` : `${id}-score ${id}-summary`}
        style={coloursOf(setting.light)}
        style:animation-duration={duration === undefined ? null : `${duration}ms`}
        {onclick}
        {@attach (result) => result.scrollIntoView({ block: 'nearest' })}
      >
        {#if layout === 'card'}
          <Vista {setting} {tone} emblem={parts.emblem} />
        {/if}
        <div class="head wrap">
          <h2 id="{id}-title" class={headline ? 'label' : 'headline'}>{title}</h2>
          {#if score !== undefined}
            {const points = $derived(formatNumber(score))}
            <div id="{id}-score" class="wrap">
              {#if headline}<p class="headline">{headline}<span class="unseen">.</span></p>{/if}
              <p class="gold" style:--digits={points.length}>
                <span aria-hidden="true">{points}</span><span class="unseen">
                  {t('{score, plural, one {# point} other {# points}}.', { score })}
                </span>
              </p>
            </div>
          {/if}
        </div>
        <div id="{id}-summary" class="summary">{@render parts.children()}</div>
        {@render buttons(arriving)}
      </div>
    {/if}
  {/snippet}
</Arrival>

<style>
  .result {
    position: absolute;
    z-index: 2;
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
    border: max(2px, 0.6cqw) solid var(--line-strong);
    border-radius: var(--radius-md);
    outline: none;
    background: var(--panel);
    font-size: max(var(--font-sm), 2.8cqw);
    line-height: 1.25;
    animation: fade-in 0.5s ease-out;
    forced-color-adjust: auto;
    --gap: 1.8cqw;
    --half-row: 13em;
  }

  /* Over the board's frame, which it replaces with one in the setting's colour. */
  .card {
    inset: -1.2%;
    --headline-font: max(var(--font-xl), 7cqw);
  }

  .success {
    border-color: var(--gold);
    box-shadow: 0 0 4cqw var(--glow-soft);
  }

  .near {
    border-color: var(--text);
  }

  .banner {
    inset: 1.5cqw 1.5cqw 63.5cqw;
    --headline-font: max(var(--font-lg), 6.5cqw);
  }

  /* Centred by margins, so that what is too tall scrolls from its top. */
  .banner .head {
    margin-block-start: auto;
  }

  .banner .actions {
    margin-block-end: auto;
  }

  .head,
  .head div {
    column-gap: 3cqw;
    align-items: baseline;
    justify-content: center;
    line-height: 1.1;
  }

  .head,
  .summary {
    padding-inline: 3cqw;
  }

  .headline {
    font-size: var(--headline-font);
    font-weight: 900;
    text-shadow:
      0 0.08em var(--well),
      0 0 0.4em var(--well);
    overflow-wrap: anywhere;
  }

  /* A tab in the corner of the view, which keeps room for it. */
  .card:has(h2.label) {
    --least-view: 1.5rem;
  }

  .label {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: 0;
    padding: var(--space-3-em) var(--space-5-em);
    border-end-end-radius: var(--radius-md);
    background: var(--panel);
    font-size: max(var(--font-2xs), 2.4cqw);
  }

  .gold {
    font-size: min(max(var(--font-2xl), 9cqw), 95cqw / var(--digits));
  }

  .summary :global(:is(strong, .lead)) {
    display: block;
    color: var(--accent);
    font-weight: 700;
  }

  .actions,
  .others {
    gap: var(--gap, var(--space-3-em));
  }

  /* They share the main action's row if they all fit, since every row is taken from the view. */
  .others,
  .others > :global(*) {
    flex: 1 1 auto;
  }

  .result .actions {
    padding: var(--gap) max(2.2cqw, 50% - var(--half-row)) 2.2cqw;

    > :global(.primary) {
      flex: 3 1 auto;
      font-size: var(--font-lg-em);
    }

    > :global(.primary),
    .others > :global(*) {
      min-height: max(var(--touch), 8.5cqw);
      padding-inline: var(--space-4-em);
      transition: opacity 0.2s;
    }
  }

  .page {
    align-items: start;

    > :global(.primary) {
      flex: 3 1 18em;
    }

    .others {
      flex-basis: 6em;
    }
  }

  @container board (max-width: 17.5rem) {
    .card {
      font-size: var(--font-2xs);
    }

    .card :global(.button > svg) {
      display: none;
    }
  }
</style>
