<!-- An enemy's next move. Where room is short the name gives way, and the numbers stay. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import { t } from '../../../../platform/language/t';
  import type { Intent } from '../../rules/intents';
  import { useEntrance } from '../effects/beat';
  import { intentSigns, type Room } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
  import { isTooWide, useSqueeze } from '../parts/squeeze.svelte';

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

<span class="slot grow" {@attach squeeze.box}>
  <span class={['intent row', { attack, finisher: intent.finishes }]} {@attach rise}>
    <span class={{ spare: squeeze.step > 0 }}>
      {t(intent.foiled ? FOILED[intent.foiled] : intent.name)}
    </span>
    <Signs {signs} />
  </span>
</span>

<style>
  .slot {
    display: flex;
    justify-content: center;
    min-width: 0;
  }

  .intent {
    gap: var(--space-3-em);
    padding: 0 var(--space-4-em);
    border: 1px solid var(--line-accent);
    border-radius: var(--radius-pill);
    background: var(--accent-surface);
    font-size: var(--font-xs-em);
    font-weight: 700;
    white-space: nowrap;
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
