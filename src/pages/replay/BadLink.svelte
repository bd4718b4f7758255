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
  <LinkCard title="No spoilers" emblem={{ kind: 'star', colour: 2 }}>
    <p role="alert">{describeError(error)}</p>
    {#if dated}<a class="button primary" href="#/{dated.id}">Play today's {t(dated.name)}</a>{/if}
  </LinkCard>
{:else if error instanceof DownloadError}
  <LinkCard title="Could not download" emblem={{ kind: 'hypercube', colour: null }}>
    <Failure {error} />
  </LinkCard>
{:else}
  <LinkCard title="That link won’t open" emblem={{ kind: 'hypercube', colour: null }}>
    <p role="alert">{describeError(error)}</p>
    <p class="soft">Your own games are untouched.</p>
    <a class="button primary" href="#/">Play GemMatch</a>
  </LinkCard>
{/if}
