<!-- A large link to one puzzle, at the head of the list. -->
<script lang="ts">
  import Icon from '../../../kit/parts/Icon.svelte';
  import { identify, linkTo, numberedTitle, titleOf } from './catalogue';
  import Mark from './Mark.svelte';
  import { hueOf } from './skies';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    name: string;
    board?: string;
    label: string;
    detail: string;
    mark?: number;
  }

  const { name, board, label, detail, mark }: Props = $props();
  const identity = $derived(identify(name));
</script>

<a class="row" href={linkTo(name)}>
  <Thumbnail {board} hue={hueOf(identity)} />
  <span class="words stack grow">
    <span class="label">{label}</span>
    <b class="text-xl">
      {identity.type === 'numbered' ? numberedTitle(identity.number) : titleOf(identity)}
    </b>
    <span class="soft row">
      {#if mark}<Mark {mark} />{/if}{detail}
    </span>
  </span>
  <span class="button primary square"><Icon name="play" /></span>
</a>

<style>
  a {
    gap: var(--space-5);
    padding: var(--space-4);
    border-radius: var(--radius-lg);
    color: inherit;
    text-decoration: none;
    --thumbnail: min(5.25rem, 22vw);
    --mark: 1.2rem;
  }

  a:hover {
    background: var(--hover);
  }

  .words {
    gap: var(--space-1);
    line-height: 1.2;
  }

  .soft {
    gap: var(--space-2);
    font-size: var(--font-sm);
  }

  @container stage (--narrow) {
    a {
      flex-direction: column;
      align-items: start;
    }

    .button {
      display: none;
    }
  }
</style>
