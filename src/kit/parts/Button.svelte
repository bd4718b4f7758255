<!-- A button with an icon, or a link that looks like one if it has an `href`. -->
<script lang="ts" module>
  import type { IconName } from './Icon.svelte';

  export interface Action {
    label: string;
    icon?: IconName;
    href?: string;
    onclick?: () => void;
  }
</script>

<script lang="ts">
  import type { AriaAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';

  interface Props extends Action, AriaAttributes {
    primary?: boolean;
    /** Shows the icon alone, and leaves the label to a screen reader. */
    square?: boolean;
    /** Set as aria-disabled, because a disabled button would drop the keyboard's focus. */
    disabled?: boolean;
  }

  const { label, icon, href, onclick, primary, square, disabled, ...attributes }: Props = $props();
  const shared = $derived({
    class: ['button', { primary, square }],
    'aria-label': square ? label : undefined,
    'aria-disabled': disabled,
    ...attributes,
  });
</script>

{#snippet content()}
  {#if icon && icon !== 'next'}<Icon name={icon} />{/if}
  {square ? '' : label}
  <!-- An arrow onwards follows its words. -->
  {#if icon === 'next'}<Icon name={icon} />{/if}
{/snippet}

{#if href}
  <a {...shared} {href}>{@render content()}</a>
{:else}
  <button {...shared} onclick={() => disabled || onclick?.()}>{@render content()}</button>
{/if}
