<script lang="ts">
  import Failure from '../../kit/downloads/Failure.svelte';
  import LinkCard from '../../kit/share/LinkCard.svelte';
  import { DownloadError } from '../../platform/download';
  import { t } from '../../platform/language/t';
  import { describeError } from '../../platform/words/problems';

  const { error }: { error: unknown } = $props();
</script>

{#if error instanceof DownloadError}
  <LinkCard title={t('Could not download')} emblem={{ kind: 'hypercube', colour: null }}>
    <Failure {error} />
  </LinkCard>
{:else}
  <LinkCard title={t('That link won’t open')} emblem={{ kind: 'hypercube', colour: null }}>
    <p role="alert">{describeError(error)}</p>
    <p class="soft">{t('Your own saved games are safe.')}</p>
    <a class="button primary" href="#/">{t('Play GemMatch')}</a>
  </LinkCard>
{/if}
