<!-- What Classic, Zen, Timed and Practice add to the play screen alike. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { reviewedOffer } from '../../../coach/ui/latest-offer.svelte';
  import { coach } from '../../../coach/ui/reviewer';
  import Lazy from '../../../kit/parts/Lazy.svelte';
  import PlayScreen from '../../../kit/play/PlayScreen.svelte';
  import Invitation from '../../../kit/result/Invitation.svelte';
  import ScoreResult from '../../../kit/result/ScoreResult.svelte';
  import { t } from '../../../platform/language/t';
  import { INTRODUCTIONS } from './introductions';

  const props: Omit<ComponentProps<typeof PlayScreen>, 'reviewer' | 'result'> = $props();
  const classic = $derived({ label: t('Play Classic'), href: '#/classic' });
  const { mode } = $derived(props.session);
  /** A challenge that ends after so many moves has a goal of its own. */
  const introduction = $derived(mode.movesLeft ? undefined : INTRODUCTIONS[mode.id]);
</script>

<PlayScreen {...props} {introduction} reviewer={coach} offer={reviewedOffer(props.session.game)}>
  {@render props.children?.()}
  {#snippet result(given)}
    {const { definition, game, rival } = $derived(props.session)}
    {#if rival}
      <Lazy
        load={() => import('../../../kit/friends/ChallengeResult.svelte')}
        props={{ ...given, rival }}
      />
    {:else}
      <ScoreResult {...given} alternative={definition.isSaved ? undefined : classic}>
        {#snippet review(disabled)}
          {@render given.review(disabled)}
          {#if definition.isSaved && game.moves > 0}
            <Invitation app={props.app} {disabled} />
          {/if}
        {/snippet}
      </ScoreResult>
    {/if}
  {/snippet}
</PlayScreen>
