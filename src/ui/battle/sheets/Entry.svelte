<!-- One line of a sheet: an icon, a name and what it means. -->
<script lang="ts">
  import Emblem from '../art/Emblem.svelte';

  interface Props {
    icon: string;
    name: string;
    text: string;
  }

  const { icon, name, text }: Props = $props();
</script>

<p><Emblem id={icon} /><span><b>{name}.</b> {text}</span></p>

<style>
  p {
    display: flex;
    gap: 0.6em;
    align-items: center;
    color: var(--text-soft);
    font-size: 0.875em;
    line-height: 1.25;
    text-align: left;
    --emblem: 2em;
  }

  b {
    color: var(--text);
  }
</style>
