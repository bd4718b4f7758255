<!-- A button for each act, which shows the boss at its end. -->
<script lang="ts">
  import { t } from '../../../../../platform/language/t';
  import { shortEnemyName } from '../../../text/names';
  import Figure from '../../art/Figure.svelte';
  import type { ActMap } from './places';

  interface Props {
    acts: readonly ActMap[];
    shown: number;
    onshow: (act: number) => void;
  }

  const { acts, shown, onshow }: Props = $props();
</script>

<div class="wrap" role="group" aria-label={t('Acts')}>
  {#each acts as { id, name, boss }, act (id)}
    <button class="panel row soft" aria-pressed={act === shown} onclick={() => onshow(act)}>
      <span class="boss"><Figure kind={boss.kind} /></span>
      <span class="words text-2xs-em">
        <b>{t('Act {act, number}', { act: act + 1 })}</b>
        <span aria-hidden="true">{shortEnemyName(boss.kind)}</span>
      </span>
      <span class="unseen">{t('{name}. Boss: {boss}.', { name, boss: boss.name })}</span>
    </button>
  {/each}
</div>

<style>
  div {
    gap: var(--space-2-em);
  }

  button {
    position: relative;
    flex: 1 1 5.5em;
    gap: min(var(--space-3-em), 0.5cqw);
    justify-content: center;
    min-height: max(var(--touch), 2.75em);
    padding: 0 var(--space-2-em);
    box-shadow: none;
  }

  [aria-pressed='true'] {
    border-color: var(--gold);
    background: var(--panel-raised);
    box-shadow: inset 0 -0.2em var(--gold);
    color: var(--text);
  }

  .boss {
    position: relative;
    flex: none;
    width: 1.9em;
    height: 1.9em;
    /* A boss spreads past its box. */
    margin: 0 var(--space-2-em);
  }

  .words {
    display: grid;
    text-align: start;
  }
</style>
