<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { announce } from '../../../../kit/parts/announcer.svelte';
  import { isTooTall, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import { joinSentences } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import Emblem from '../art/Emblem.svelte';
  import type { Idea } from './ideas';

  interface Props {
    idea: Idea;
    /** Counts its time in sight. */
    watch: Attachment;
    ondismiss: () => void;
  }

  const { idea, watch, ondismiss }: Props = $props();
  const text = $derived(t(idea.text));
  const squeeze = useSqueeze(2, isTooTall);

  $effect(() => {
    const words = joinSentences([t('Tip:'), text]);
    untrack(() => announce(words));
  });
</script>

<section class="row paper" aria-label={t('Tip')} {@attach watch}>
  {#if squeeze.step === 0}<span><Emblem id={idea.icon} /></span>{/if}
  <p class={['text-2xs-em grow', { capped: squeeze.step < 2 }]} {@attach squeeze.box}>{text}</p>
  <button class="text-2xs-em" onclick={ondismiss}>{t('Got it')}</button>
</section>

<style>
  section {
    gap: var(--space-3-em);
    height: 100%;
    padding-inline-start: var(--space-2-em);
  }

  span {
    display: flex;
    padding: var(--space-2-em);
    border-radius: 30%;
    background: var(--well);
    --emblem: 1.6em;
  }

  p,
  button {
    font-weight: 700;
  }

  .capped {
    max-height: var(--strip-text);
  }

  button {
    align-self: stretch;
    width: min-content;
    min-width: max(var(--touch), 3.7em);
    min-height: var(--touch);
    padding: 0 var(--space-4-em);
    text-decoration: underline;
    word-break: keep-all;
  }
</style>
