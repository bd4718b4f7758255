<!-- Shown, sounded and spoken when a board that can die is down to a move or two. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { announce } from '../../../kit/parts/announcer.svelte';
  import { loadedSound } from '../../../kit/session/sound-link';
  import Alarm from './Alarm.svelte';

  const { warning }: { warning: string } = $props();

  onMount(() => {
    loadedSound()?.cue('heartbeat');
    announce(warning);
  });
</script>

<Alarm beat={1400} />
