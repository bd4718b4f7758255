<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();
</script>

<button class="button square" aria-label="Menu" onclick={() => session.send({ type: 'PAUSE' })}>
  <Icon name="menu" />
</button>
