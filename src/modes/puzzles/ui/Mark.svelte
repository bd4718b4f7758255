<script lang="ts">
  import StoneIcon from '../../../kit/art/StoneIcon.svelte';
  import { MARK_STONES } from './marks';

  const { mark }: { mark: number } = $props();
</script>

<StoneIcon stones={MARK_STONES[mark]} size="var(--mark, 1.5rem)" />
