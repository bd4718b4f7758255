<!-- A modal dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../../platform/language/t';
  import { catchBack } from '../../platform/links/back-button';
  import { guardArrival, pressOrigin } from '../input/press';
  import Button from './Button.svelte';
  import type { Space } from './space-beside';
  import { returnFocus } from './take-focus';

  interface Props {
    title: string;
    onclose: () => void;
    width?: string;
    /** Whether the content runs in two columns on a phone that lies on its side. */
    tall?: boolean;
    /** Where it stands so as to leave the rest of the page in view. Without it, in the middle. */
    room?: Space;
    children: Snippet;
  }

  const { title, onclose, width = '26rem', tall = false, room, children }: Props = $props();
  const titleId = $props.id();
  let dialog: HTMLDialogElement;
  let heading: HTMLElement;

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    catchBack();
    // A dialog that is removed, not closed, does not hand the focus back by itself.
    return () => queueMicrotask(() => returnFocus(opener));
  });

  // Under a new title it is a new dialog to the player, and the button that was pressed has gone.
  const subject = $derived(title);
  $effect(() => {
    void subject;
    if (document.activeElement === document.body) {
      // Not sooner, or the dialog would open with the focus here.
      heading.tabIndex = -1;
      heading.focus();
    }
    return guardArrival(dialog);
  });

  function oncancel(event: Event): void {
    event.preventDefault();
    onclose();
  }

  /** The content fills the dialog, so only its backdrop is the element itself. */
  function onclick({ target }: MouseEvent): void {
    if (target === dialog && pressOrigin() === dialog) onclose();
  }
</script>

<!-- Only its own strip is dimmed. A ::backdrop inherits no variables before Chrome 122. -->
{#if room}<div class="shade {room.side}" style:--depth="{room.depth}px"></div>{/if}
<dialog
  class={['panel', { tall }]}
  bind:this={dialog}
  aria-labelledby={titleId}
  data-side={room?.side}
  style:--width={width}
  style:--depth={room && `${room.depth}px`}
  {oncancel}
  {onclose}
  {onclick}
>
  <div class="body stack">
    <div class="heading row">
      <h2 class="text-xl" id={titleId} bind:this={heading}>{title}</h2>
      <Button square icon="close" label={t('Close')} onclick={onclose} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: var(--width);
    /* The narrowest phones give up some margin, to leave the content more room. */
    max-width: max(100vw - 16px, min(100vw, 312px));
    max-height: calc(100dvh - 16px);
    padding: 0;
    border-radius: var(--radius-xl);
    color: inherit;
    overscroll-behavior: contain;
    animation: arrive 0.16s ease-out;
  }

  dialog::backdrop {
    /* stylelint-disable-next-line color-no-hex -- older browsers give ::backdrop no variables */
    background: #070512d0;
  }

  .body {
    gap: var(--space-5);
    padding: min(var(--space-6), 4vw);
    overflow-wrap: anywhere;
  }

  .heading {
    gap: var(--space-5);
    justify-content: space-between;
  }

  [data-side] {
    border-color: var(--line-strong);
  }

  [data-side]::backdrop {
    background: none;
  }

  .shade {
    position: fixed;
    inset: 0;
    z-index: 10;
    background: linear-gradient(
      to var(--inwards),
      var(--backdrop) calc(var(--depth) - 3rem),
      transparent calc(var(--depth) - 10px)
    );
  }

  .above {
    --inwards: bottom;
  }

  .below {
    --inwards: top;
  }

  .left {
    --inwards: right;
  }

  .right {
    --inwards: left;
  }

  [data-side] .body {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  [data-side] h2 {
    font-size: var(--font-lg);
  }

  [data-side='above'] {
    margin-block-start: max(var(--space-2-px), env(safe-area-inset-top));
  }

  [data-side='below'] {
    margin-block-end: max(var(--space-2-px), env(safe-area-inset-bottom));
  }

  [data-side='left'],
  [data-side='right'] {
    --fitted: min(var(--width), var(--depth) - 28px);
    --margin: calc(var(--depth) - var(--fitted) - 18px);
    width: var(--fitted);
  }

  /* stylelint-disable csstools/use-logical -- the side is measured on the screen */
  [data-side='left'] {
    margin-left: var(--margin);
  }

  [data-side='right'] {
    margin-right: var(--margin);
  }
  /* stylelint-enable csstools/use-logical */

  @media (--phone-landscape) {
    .tall {
      width: 48rem;
    }

    .tall .body {
      display: block;
      padding-block: var(--space-4) var(--space-3);
      columns: 2;
      column-gap: var(--space-7);
    }

    .tall .heading {
      column-span: all;
    }

    .tall .body > :global(*) {
      width: 100%;
      margin-block-end: var(--space-4);
    }
  }

  @keyframes arrive {
    from {
      transform: translateY(0.75rem) scale(0.97);
    }
  }
</style>
