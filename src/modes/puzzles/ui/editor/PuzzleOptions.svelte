<!-- The two ways to change a puzzle's whole board at once. -->
<script lang="ts">
  import { newGame } from '../../../../engine/deal';
  import { fall } from '../../../../engine/gravity';
  import { announce } from '../../../../kit/parts/announcer.svelte';
  import Button from '../../../../kit/parts/Button.svelte';
  import type { OptionsProps } from '../../../../kit/workshop/editable';
  import { t } from '../../../../platform/language/t';
  import { floatingIn } from '../../rules/position';
  import { tilesIn, withTiles } from './tiles';
  import TypedBoard from './TypedBoard.svelte';

  const { setup, onchange }: OptionsProps = $props();
  const tiles = $derived(tilesIn(setup));
  let isTyping = $state(false);

  function drop(): void {
    onchange(withTiles(setup, fall(newGame('puzzle', '', null, tiles)).game.board));
    announce(t('The floating gems have fallen.'));
  }
</script>

<Button
  icon="fall"
  label={t('Let gems fall')}
  disabled={floatingIn(tiles).length === 0}
  onclick={drop}
/>
<Button icon="keys" label={t('Paste a board')} onclick={() => (isTyping = true)} />

{#if isTyping}
  <TypedBoard
    {tiles}
    onboard={(typed) => onchange(withTiles(setup, typed))}
    onclose={() => (isTyping = false)}
  />
{/if}
