<!-- The pause menu and the typed move. They are fetched together, before either is asked for. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Menu from './Menu.svelte';
  import TypedMove from './TypedMove.svelte';

  interface Props extends Omit<ComponentProps<typeof Menu>, 'onclose'> {
    shown: 'menu' | 'typedMove' | null;
    onresume: () => void;
    ontyped: () => void;
  }

  const { shown, app, session, shortcuts, opensOn, onresume, ontyped }: Props = $props();
</script>

{#if shown === 'menu'}
  <Menu {app} {session} {shortcuts} {opensOn} onclose={onresume} />
{:else if shown === 'typedMove'}
  <TypedMove {session} onclose={ontyped} />
{/if}
