<!-- An enemy's next move. Where room is short the name gives way, and the numbers stay. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import { isTooWide, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import { t } from '../../../../platform/language/t';
  import type { Intent } from '../../rules/intents';
  import { useEntrance } from '../effects/beat';
  import { intentSigns, type Room } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';

  const { intent }: { intent: Intent } = $props();
  const attack = $derived(intent.hits.length > 0);
  const FOILED = {
    stunned: msg('Stunned'),
    falls: msg('Falls first', 'An enemy will be defeated before it can act'),
  };

  const ROOM_BY_STEP: readonly Room[] = ['ample', 'ample', 'some', 'least'];
  const squeeze = useSqueeze(ROOM_BY_STEP.length - 1, isTooWide);
  const signs = $derived(intentSigns(intent, ROOM_BY_STEP[squeeze.step]));

  const rise = useEntrance([
    { opacity: 0, transform: 'translateY(0.6em)' },
    { opacity: 1, transform: 'none' },
  ]);
</script>

<span class="slot grow" data-intent {@attach squeeze.box}>
  <span class={['intent row', { attack, finisher: intent.finishes }]} {@attach rise}>
    <span class={['text-2xs-em', { spare: squeeze.step > 0 }]}>
      {t(intent.foiled ? FOILED[intent.foiled] : intent.name)}
    </span>
    <span class="figures row"><Signs {signs} /></span>
  </span>
</span>

<style>
  .slot {
    display: flex;
    justify-content: center;
    min-width: 0;
  }

  .intent {
    gap: var(--space-2-em);
    padding: 0 var(--space-3-em);
    border: 1px solid var(--line-accent);
    border-radius: var(--radius-pill);
    background: var(--accent-surface);
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  .figures {
    gap: var(--space-2-em);
    font-size: var(--font-xs-em);
  }

  /* The damage is what the turn is planned around. */
  .attack .figures > :global(:first-child) {
    font-size: var(--font-xl-em);
    --emblem: 1.1em;
  }

  .attack {
    border-color: var(--danger);
    background: var(--danger-surface);
  }

  .finisher {
    border-color: var(--gold);
    box-shadow: 0 0 0.8em var(--glow-danger);
  }

  .spare {
    display: none;
  }
</style>
