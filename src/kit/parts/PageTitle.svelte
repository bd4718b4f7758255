<!-- Names the screen in the browser's tab and history. -->
<script lang="ts">
  import { t } from '../../platform/language/t';

  const { title }: { title: string } = $props();
</script>

<svelte:head><title>{t('{title} · GemMatch', { title })}</title></svelte:head>
