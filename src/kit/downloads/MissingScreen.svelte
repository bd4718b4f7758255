<!-- Stands in for a whole game or page whose code did not arrive. -->
<script lang="ts">
  import { DownloadError } from '../../platform/download';
  import Message from '../navigation/Message.svelte';
  import RetryButton from './RetryButton.svelte';

  const error = new DownloadError();
</script>

<Message title="Could not download" text="{error.message} Your saved games are untouched.">
  <RetryButton {error} />
</Message>
