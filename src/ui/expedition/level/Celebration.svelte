<!-- The word for a win's spare moves. While it is up, any tap or key skips to the result. -->
<script lang="ts">
  import type { Session } from '../../session/session.svelte';

  const { session }: { session: Session } = $props();
  const skip = (): void => session.send({ type: 'HURRY' });
</script>

<svelte:window onpointerdown={skip} onkeydown={skip} />

<p aria-hidden="true">
  <b class="gold">Fireworks!</b>
  Spare moves go off as Flames
  <small class="soft">Tap or press a key to skip</small>
</p>

<style>
  p {
    position: absolute;
    inset: 39% 0 auto;
    display: grid;
    padding: 1.5cqw 0 2cqw;
    background: linear-gradient(90deg, transparent, #1c1040e6 20% 80%, transparent);
    font-size: max(0.9rem, 3.4cqw);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
    animation: unfurl 0.25s ease-out;
  }

  b {
    font-size: 10cqw;
    font-style: italic;
  }

  @keyframes unfurl {
    from {
      transform: scaleY(0);
    }
  }
</style>
