<!-- In place of a replay that would spoil the player's own attempt: the race against its score. -->
<script lang="ts">
  import LinkCard from '../../kit/share/LinkCard.svelte';
  import { t } from '../../platform/language/t';
  import type { SpoilerError } from '../../platform/links/link-errors';
  import { verifySharedGame } from '../../platform/links/open';
  import { printRoute } from '../../platform/links/routes';
  import { modeOf } from '../../platform/modes';
  import { describeError } from '../../platform/words/problems';

  const { error, query }: { error: SpoilerError; query: string } = $props();
</script>

{#await verifySharedGame(query) then shared}
  {#if shared.type === 'board'}
    {const { id, name } = $derived(modeOf(shared.record.mode))}
    <LinkCard title={t('No spoilers')} emblem={{ kind: 'star', colour: 2 }}>
      <p role="alert">{describeError(error)}</p>
      {#if error.isToday}
        <p class="gold text-xl">
          {t('Score to beat: {score, number}', { score: shared.scores.at(-1) ?? 0 })}
        </p>
        <a class="button primary" href={printRoute({ type: 'challenge', query: shared.key })}>
          {t('Race their score')}
        </a>
      {:else}
        <a class="button primary" href="#/{id}">{t('Play today’s {mode}', { mode: name })}</a>
      {/if}
    </LinkCard>
  {/if}
{/await}
