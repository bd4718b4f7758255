<!-- The word for a win's spare moves. While it is up, any tap or key skips to the result. -->
<script lang="ts">
  import type { Session } from '../../../../kit/session/session.svelte';
  import { currentLanguage } from '../../../../platform/language/language';
  import { t } from '../../../../platform/language/t';

  const { session }: { session: Session } = $props();
  const skip = (): void => session.send({ type: 'HURRY' });
</script>

<svelte:window onpointerdown={skip} onkeydown={skip} />

<p class="gold" dir={currentLanguage().dir} aria-hidden="true">{t('Fireworks!')}</p>

<style>
  p {
    position: absolute;
    inset: 41% 0 auto;
    padding: 1cqw 0 2cqw;
    background: linear-gradient(90deg, transparent, var(--ribbon) 20% 80%, transparent);
    font-size: 12cqw;
    font-style: italic;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
    animation: pass 1.4s ease-out forwards;
  }

  /* It makes way for what it announces. */
  @keyframes pass {
    from {
      transform: scaleY(0);
    }
    12%,
    75% {
      opacity: 1;
      transform: none;
    }
    to {
      opacity: 0;
    }
  }
</style>
