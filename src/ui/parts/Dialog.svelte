<!-- A modal dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { catchBack } from '../../play/back-button';
  import { pressOrigin } from '../input/press';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    width?: string;
    /** Whether the content runs in two columns on a phone that lies on its side. */
    tall?: boolean;
    children: Snippet;
  }

  const { title, onclose, width = '26rem', tall = false, children }: Props = $props();
  const titleId = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    catchBack();
    // A dialog that is removed, not closed, does not hand the focus back by itself.
    return () =>
      queueMicrotask(() => {
        const isFocusLost = document.activeElement === document.body;
        if (isFocusLost && opener instanceof HTMLElement) opener.focus();
      });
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

<dialog
  class={['panel', { tall }]}
  bind:this={dialog}
  aria-labelledby={titleId}
  style:--width={width}
  {oncancel}
  {onclose}
  {onclick}
>
  <div class="body">
    <div class="heading">
      <h2 id={titleId}>{title}</h2>
      <button class="button square" aria-label="Close" onclick={onclose}>
        <Icon name="close" />
      </button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: var(--width);
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 0;
    border-radius: 1.25rem;
    color: inherit;
    overscroll-behavior: contain;
    animation: arrive 0.16s ease-out;
  }

  dialog::backdrop {
    background: #070512d0;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    padding: min(1rem, 4vw);
    overflow-wrap: anywhere;
  }

  .heading {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.35rem;
  }

  @media (max-height: 30em) and (min-width: 40em) {
    .tall {
      width: 48rem;
    }

    .tall .body {
      display: block;
      padding-block: 0.6rem 0.4rem;
      columns: 2;
      column-gap: 1.5rem;
    }

    .tall .heading {
      column-span: all;
    }

    .tall .body > :global(*) {
      width: 100%;
      margin-bottom: 0.6rem;
    }
  }

  @keyframes arrive {
    from {
      transform: translateY(0.75rem) scale(0.97);
    }
  }
</style>
