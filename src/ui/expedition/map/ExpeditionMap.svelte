<script lang="ts">
  import type { RunningApp } from '../../shell/app.svelte';

  const { app }: { app: RunningApp } = $props();
</script>

{app.snapshot.context.today}
