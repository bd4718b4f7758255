<!-- What a puzzle's two results share: their place over the board, their title and their arrival. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { entrance } from '../../../kit/animation/attachments.svelte';
  import Arrival from '../../../kit/input/Arrival.svelte';

  interface Props {
    title: string;
    text: string;
    /** A banner keeps to the top three rows, and leaves the tiles under them in view. */
    size: 'banner' | 'whole';
    /** Milliseconds that it takes to appear. */
    duration: number;
    crest?: Snippet;
    /** Its controls. They are told while presses are ignored. */
    actions: Snippet<[boolean]>;
  }

  const { title, text, size, duration, crest, actions }: Props = $props();
  const id = $props.id();
  const appear = entrance(() => ({ keyframes: [{ opacity: 0 }, { opacity: 1 }], duration }));
</script>

<Arrival>
  {#snippet children(arriving)}
    <div
      class={['ending', size]}
      role="dialog"
      aria-labelledby="{id}-title"
      aria-describedby="{id}-text"
      {@attach appear}
      {@attach (ending) => ending.scrollIntoView({ block: 'nearest' })}
    >
      {@render crest?.()}
      <h2 id="{id}-title">{title}</h2>
      <p id="{id}-text">{text}</p>
      {@render actions(arriving)}
    </div>
  {/snippet}
</Arrival>

<style>
  .ending {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    align-items: center;
    overflow: auto;
    border-radius: 8px;
    text-align: center;
    forced-color-adjust: auto;
  }

  .ending > :global(*) {
    flex: none;
  }

  /* Centred by margins, so that what is too tall for the board scrolls from its top. */
  .ending::before,
  .ending::after {
    margin-block: auto calc(-1 * var(--gap));
    content: '';
  }

  .ending::after {
    margin-block: calc(-1 * var(--gap)) auto;
  }

  .whole {
    padding: 3cqw;
    background: radial-gradient(circle, #17103ff2 30%, #0d0a1f66 85%);
    --gap: 2.6cqw;
  }

  .banner {
    inset: 1.5cqw 1.5cqw 63.5cqw;
    border: 1px solid var(--line-strong);
    background: #17103fe6;
    --gap: 1cqw;
  }

  h2 {
    font-size: max(1.5rem, 10cqw);
    font-weight: 900;
    text-shadow: 0 0.08em #0b0820;
  }

  .banner h2 {
    font-size: max(1.1rem, 6.5cqw);
  }

  p {
    color: var(--accent);
    font-size: max(0.95rem, 3.6cqw);
    font-weight: 700;
    line-height: 1.25;
  }

  .ending :global(.button) {
    min-height: max(var(--touch), 8cqw);
    font-size: max(1rem, 2.8cqw);
  }

  @media (forced-colors: active) {
    [role='dialog'].ending {
      background: Canvas;
    }
  }
</style>
