<!-- An enemy's next move. Where room is short the name gives way, and the numbers stay. -->
<script lang="ts">
import { t } from '../../../../platform/language/t';
  import type { Intent } from '../../rules/intents';
  import { intentSigns } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
  import { useEntrance } from '../effects/beat';

  const { intent }: { intent: Intent } = $props();
  const signs = $derived(intentSigns(intent));
  const attack = $derived(intent.hits.length > 0);
  const long = $derived(signs.length > 1 || intent.blocked > 0);
  const FOILED = { stunned: 'Stunned', falls: 'Falls first' };

  const rise = useEntrance([
    { opacity: 0, transform: 'translateY(0.6em)' },
    { opacity: 1, transform: 'none' },
  ]);
</script>

<span class={['intent row', { attack, finisher: intent.finishes, long }]} {@attach rise}>
  <span class="move">{intent.foiled ? FOILED[intent.foiled] : t(intent.name)}</span>
  <Signs {signs} />
</span>

<style>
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

  @container enemy (max-width: 11em) {
    .long .move {
      display: none;
    }
  }

  @container enemy (max-width: 6.5em) {
    .move {
      display: none;
    }
  }
</style>
