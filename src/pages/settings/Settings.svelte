<script lang="ts">
  import { listed } from '../../engine/words';
  import { motion } from '../../kit/animation/motion.svelte';
  import { allDefinitions } from '../../kit/define-mode';
  import { observe } from '../../kit/observe.svelte';
  import Choice from '../../kit/parts/Choice.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import type { Settings } from '../../platform/profile/settings';
  import type { Store } from '../../platform/storage/store';
  import Backups from './Backups.svelte';
  import Install from './Install.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import Switch from './Switch.svelte';
  import Volume from './Volume.svelte';

  const { store, oninspect }: { store: Store; oninspect: () => void } = $props();

  const stored = $derived(observe(store));
  const { settings } = $derived(stored.current);

  const flashNote = $derived(
    joinSentences([
      t('The screen flashes on a combo of 5 or more.'),
      ...allDefinitions().map(({ flashNote }) => flashNote && t(flashNote)),
    ]),
  );
  const unhinted = allDefinitions().filter(({ autoHints, isScored }) => isScored && !autoHints);

  /** The props that join a control to one setting. */
  function setting<Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onchange: (value: Settings[Name]) => void } {
    return { value: settings[name], onchange: (value) => store.changeSettings({ [name]: value }) };
  }
</script>

<Page title="Settings" width="54rem">
  <div class="sections columns">
    <LanguageChoice />

    <Section title="Sound and touch">
      <Switch
        label="Sound"
        value={!settings.muted}
        onchange={(on) => store.changeSettings({ muted: !on })}
      />
      <Volume label="Music volume" {...setting('musicVolume')} />
      <Volume label="Effects volume" {...setting('effectsVolume')} />
      <Switch
        label="Vibration"
        note={'vibrate' in navigator ? 'On devices that can' : 'This browser cannot vibrate'}
        {...setting('vibration')}
      />
    </Section>

    <Section title="Motion">
      <Choice
        legend="Motion speed"
        showLegend
        options={[
          ['normal', 'Normal'],
          ['fast', 'Fast'],
          ['instant', 'Instant'],
        ]}
        {...setting('speed')}
      />
      <Switch
        label="Screen shake"
        note="When gems clear and specials go off"
        {...setting('shake')}
      />
      <Switch label="Screen flash" note={flashNote} {...setting('flash')} />
      {#if motion.reduced}
        <p class="soft">Your device asks for reduced motion, so nothing shakes or flashes.</p>
      {/if}
    </Section>

    <Section title="Hints and coordinates">
      <Choice
        legend="Show a hint after"
        showLegend
        options={[
          ['short', '4 seconds'],
          ['long', '12 seconds'],
          ['never', 'Button only'],
        ]}
        {...setting('hint')}
      />
      <p class="soft">
        In {listed(unhinted.map(({ name }) => t(name)))}, a hint comes only from the button.
      </p>
      <Switch
        label="Coordinates"
        note="Always show a to h and 1 to 8 round the board"
        {...setting('coordinates')}
      />
    </Section>

    <Install />
    <Backups {store} />

    <Section title="Under the hood">
      <p class="soft">
        GemMatch runs on statecharts. Watch them beside the board, or pause a move and walk through
        it step by step.
      </p>
      <button class="button" onclick={oninspect}>Open the inspector</button>
    </Section>
  </div>
</Page>

<style>
  .sections {
    gap: var(--space-6);
    --column: 21rem;
  }
</style>
