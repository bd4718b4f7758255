<!-- The word for a win's spare moves. While it is up, any tap or key skips to the result. -->
<script lang="ts">
  import type { Session } from '../../../../kit/session/session.svelte';
  import { t } from '../../../../platform/language/t';

  const { session }: { session: Session } = $props();
  const skip = (): void => session.send({ type: 'HURRY' });
</script>

<svelte:window onpointerdown={skip} onkeydown={skip} />

<div class="cover centred">
  <b class="gold" aria-hidden="true">{t('Fireworks!')}</b>
  <p>{t('Your spare moves explode for extra points. Tap or press a key to skip.')}</p>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    line-height: 1.1;
  }

  b {
    font-size: min(14cqw, 100cqh - 2.5 * var(--font-2xs), 55cqh);
    font-style: italic;
  }

  p {
    padding: 0 var(--space-5-em);
    border-radius: var(--radius-sm);
    background: var(--plate);
    font-size: clamp(var(--font-2xs), min(3cqw, 18cqh), var(--font-md));
    text-wrap: balance;
  }
</style>
