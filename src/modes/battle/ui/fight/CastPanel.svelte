<!-- Exactly what a cast would do, shown before it is made. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import { isTooTall, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import { withGap } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { fatalityOf, type CastPreview } from '../../rules/preview';
  import { aimPrompt, castHeading } from '../../text/aims';
  import { deathWarning, previewVersions, type Line } from '../../text/preview';
  import { refusalText } from '../../text/refusals';
  import type { Aim } from './aim.svelte';

  const { aim, preview }: { aim: Aim; preview: CastPreview } = $props();
  const { ability, refusal, needsAim } = $derived(preview);
  const { isAiming, cell } = $derived(aim);

  const warning = $derived(deathWarning(preview));
  const CAST_LABELS = {
    yes: msg('Cast and die'),
    maybe: msg('Cast and risk death'),
    no: msg('Cast', 'Use an ability'),
  };

  const title = $derived(
    ability.aim && isAiming && cell === null
      ? aimPrompt(t(ability.name), ability.aim)
      : castHeading(aim.settled.board, ability, cell),
  );
  const versions: Line[][] = $derived(
    isAiming && refusal ? [[{ text: t('Aim somewhere else.') }]] : previewVersions(preview),
  );
  /** The buttons give way first, and then the text. */
  const squeeze = useSqueeze(() => versions.length + 1, isTooTall);
  const version = $derived(Math.max(0, squeeze.step - 1));
  const lines = $derived(versions.at(version) ?? versions[versions.length - 1]);
  /** If not even the shortest fits, the panel grows. */
  const capped = $derived(version < versions.length);
  const cancel = (): void => aim.act({ type: 'CANCEL' });
</script>

<section
  class={['panel row', { aiming: isAiming, fatal: warning, tight: squeeze.step > 0 }]}
  aria-label={t('Cast preview')}
>
  <p class={['text-2xs-em grow', { capped }]} {@attach squeeze.box}>
    {#if warning}<strong>{warning}</strong>{/if}
    {#if refusal}<b class="miss">{refusalText(refusal)}</b>{:else}<b>{title}</b>{/if}
    {#each lines as { text, tone }, index (index)}
      <span class={tone}>{withGap(text)}</span>
    {/each}
  </p>
  {#if aim.chosen !== null}
    {#if isAiming && needsAim}
      <button class="button" onclick={cancel}>{t('Cancel')}</button>
    {:else}
      <button
        class="button square"
        aria-label={isAiming ? t('Cancel') : t('Close the preview')}
        onclick={cancel}
      >
        <Icon name="close" />
      </button>
    {/if}
    {#if !refusal && !needsAim}
      <button class="button primary" onclick={() => aim.act({ type: 'CONFIRM' })}>
        {t(CAST_LABELS[fatalityOf(preview)])}
      </button>
    {/if}
  {/if}
</section>

<style>
  section {
    z-index: 2;
    gap: var(--space-2-em);
    padding-block: 0;
    padding-inline: var(--space-4-em) 0;
    border-color: var(--text-bright);
    border-radius: var(--radius-md);
  }

  .aiming {
    border-color: var(--gold);
  }

  .capped {
    max-height: var(--strip-text);
  }

  .button {
    align-self: stretch;
    padding: 0 var(--space-4-em);
  }

  .tight .button:not(.square) {
    font-size: var(--font-2xs-em);
  }

  .fatal {
    border-color: var(--danger);
    background: var(--danger-surface);
  }

  strong {
    display: block;
    color: var(--danger);
  }

  .fatal .primary {
    width: min-content;
    min-width: 6em;
    border-color: var(--text-bright);
    background: var(--danger);
    font-size: var(--font-2xs-em);
    line-height: 1.1;
  }

  .boon {
    color: var(--gold);
    font-weight: 700;
  }

  .miss {
    color: var(--danger);
    font-weight: 700;
  }
</style>
