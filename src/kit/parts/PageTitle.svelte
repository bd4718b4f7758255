<!-- Names the screen in the browser's tab and history. -->
<script lang="ts">
  import { t } from '../../platform/language/t';

  const { title }: { title: string } = $props();
</script>

<svelte:head><title>{t('{page} · GemMatch', { page: title })}</title></svelte:head>
