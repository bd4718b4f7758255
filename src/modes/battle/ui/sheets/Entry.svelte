<!-- One line of a sheet: an icon, a name and what it means. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import { t } from '../../../../platform/language/t';
  import Emblem from '../art/Emblem.svelte';
  import type { Line } from './line';

  const { icon, name, text, tally, isPrize }: Line = $props();

  const HEADING = msg('{name}.', 'a heading, with its text after it on the same line');
</script>

<p class="text-sm-em row soft">
  <Emblem id={icon} /><span>
    <b class={{ prize: isPrize }}>{t(HEADING, { name })}</b>
    {text}
    {#if tally}<b class="tally">{tally}</b>{/if}
  </span>
</p>

<style>
  p {
    gap: var(--space-4-em);
    text-align: start;
    --emblem: 2em;
  }

  b {
    color: var(--text);
  }

  .tally,
  .prize {
    color: var(--gold);
  }
</style>
