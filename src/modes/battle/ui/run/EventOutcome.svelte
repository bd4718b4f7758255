<!-- What came of the choice made in an event. It is read from the state, since a reload empties the log. -->
<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import { countOfKind } from '../../../../platform/words/tiles';
  import { CONTENT } from '../../content';
  import { logLine } from '../../text/log';
  import { resultOf } from '../../rules/gambles';
  import { battle } from '../../rules/mode';
  import { outcomeOfDecision } from '../../rules/offer-preview';
  import { choicesIn, entry } from '../../rules/rulebook';
  import type { BattleGame, Decision } from '../../rules/state';
  import GambleVerdict from './gambles/GambleVerdict.svelte';
  import { SUSPENSE } from './gambles/suspense.svelte';
  import RoomScene from './RoomScene.svelte';

  const { game, decision }: { game: BattleGame; decision: Decision } = $props();
  const { id, name } = $derived(entry(CONTENT.events, game.state.room.id));
  const { offer, luck } = $derived(decision);
  const { outcome, effects } = $derived(resultOf(entry(choicesIn(CONTENT), offer.choice), luck));
  const planted = $derived(
    effects.flatMap((each) => (each.type === 'plant' ? countOfKind(each.kind, each.count) : [])),
  );
  const lines = $derived([
    ...outcomeOfDecision(battle.rules, game, decision)
      .filter(({ type }) => type !== 'choiceMade' && type !== 'boardChanged')
      .flatMap((event) => logLine(event) ?? []),
    // The board is out of sight, and is not kept as it was, so its cells go unnamed.
    ...planted.map((gems) => t('New in the middle of the board: {gems}.', { gems })),
  ]);
</script>

<div class={{ gamble: luck }} style:--suspense="calc(var(--beat) * {SUSPENSE})">
  <RoomScene battle={game.state} title={t(name)} figure={id} note={t(outcome)}>
    {#if luck}<GambleVerdict {offer} {luck} />{/if}
    <ul class="panel stack centred" aria-label={t('Outcome')}>
      {#each lines as line, index (index)}
        <li>{line}</li>
      {:else}
        <li>{t('Nothing changes.')}</li>
      {/each}
    </ul>
  </RoomScene>
</div>

<style>
  div {
    display: contents;
  }

  /* The story and the figures would give the verdict away. */
  .gamble li,
  .gamble :global(.caption p) {
    animation: tell calc(var(--beat) / 2) var(--suspense) backwards;
  }

  ul {
    gap: var(--space-3-em);
    padding: var(--space-6-em);
    font-weight: 700;
  }

  @keyframes tell {
    from {
      opacity: 0;
    }
  }
</style>
