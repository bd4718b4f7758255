<script lang="ts">
  import Failure from '../../kit/downloads/Failure.svelte';
  import LinkCard from '../../kit/share/LinkCard.svelte';
  import { DownloadError } from '../../platform/download';
  import { t } from '../../platform/language/t';
  import { SpoilerError } from '../../platform/links/link-errors';
  import { allModes } from '../../platform/modes';
  import { describeError } from '../../platform/words/problems';

  const { error }: { error: unknown } = $props();
  const dated = allModes().find(({ isDated }) => isDated);
</script>

{#if error instanceof SpoilerError}
  <LinkCard title={t('No spoilers')} emblem={{ kind: 'star', colour: 2 }}>
    <p role="alert">{describeError(error)}</p>
    {#if dated}<a class="button primary" href="#/{dated.id}">
        {t('Play today’s {mode}', { mode: dated.name })}
      </a>{/if}
  </LinkCard>
{:else if error instanceof DownloadError}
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
