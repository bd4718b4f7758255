<!-- Stands in for a whole game or page whose code did not arrive. -->
<script lang="ts">
  import { DownloadError } from '../../platform/download';
  import { joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { describeError } from '../../platform/words/problems';
  import Message from '../navigation/Message.svelte';
  import RetryButton from './RetryButton.svelte';

  const error = new DownloadError();
</script>

<Message
  title={t('Could not download')}
  text={joinSentences([describeError(error), t('Your saved games are safe.')])}
>
  <RetryButton {error} />
</Message>
