<!--
  A message with markup in it. `<b>`, `<kbd>` and `<code>` become those elements. `<link>`, `<mark>`
  and `<icon/>` are drawn by the snippet of that name, which is given the text inside the tag.
-->
<script lang="ts" generics="Values">
  import type { Snippet } from 'svelte';
  import type { Message } from '../../engine/message';
  import { piecesOf } from '../../platform/language/t';

  type Tag = 'link' | 'icon' | 'mark';
  type Props = { message: Message<Values>; values?: NoInfer<Values> } & {
    [Name in Tag]?: Snippet<[text: string]>;
  };

  const { message, values, ...snippets }: Props = $props();
</script>

{#each piecesOf(message, values) as { tag, text }, index (index)}
  {#if !tag}
    {text}
  {:else if tag in snippets}
    {@render snippets[tag as Tag]?.(text)}
  {:else}
    <svelte:element this={tag}>{text}</svelte:element>
  {/if}
{/each}
