<script lang="ts">
  import { listed } from '../../engine/words';
  import { motion } from '../../kit/animation/motion.svelte';
  import { allDefinitions } from '../../kit/define-mode';
  import { observe } from '../../kit/observe.svelte';
  import Choice from '../../kit/parts/Choice.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import type { Settings } from '../../platform/profile/settings';
  import type { Store } from '../../platform/storage/store';
  import Backups from './Backups.svelte';
  import Install from './Install.svelte';
  import Switch from './Switch.svelte';
  import Volume from './Volume.svelte';

  const { store, oninspect }: { store: Store; oninspect: () => void } = $props();

  const stored = $derived(observe(store));
  const { settings } = $derived(stored.current);

  const flashes = allDefinitions().map(({ flashesOn }) =>
    flashesOn ? `, and on ${flashesOn}` : '',
  );
  const unhinted = allDefinitions().filter(({ autoHints, isScored }) => isScored && !autoHints);

  const set =
    <Name extends keyof Settings>(name: Name) =>
    (value: Settings[Name]): void =>
      store.changeSettings({ [name]: value });
</script>

<Page title="Settings" width="54rem">
  <div class="sections columns">
    <Section title="Sound and touch">
      <Switch label="Sound" checked={!settings.muted} onchange={(on) => set('muted')(!on)} />
      <Volume label="Music volume" value={settings.musicVolume} onchange={set('musicVolume')} />
      <Volume
        label="Effects volume"
        value={settings.effectsVolume}
        onchange={set('effectsVolume')}
      />
      <Switch
        label="Vibration"
        note={'vibrate' in navigator ? 'On devices that can' : 'This browser cannot vibrate'}
        checked={settings.vibration}
        onchange={set('vibration')}
      />
    </Section>

    <Section title="Motion">
      <Choice
        legend="Motion speed"
        options={[
          ['normal', 'Normal'],
          ['fast', 'Fast'],
          ['instant', 'Instant'],
        ]}
        value={settings.speed}
        onchange={set('speed')}
      />
      <Switch
        label="Screen shake"
        note="When gems clear and specials go off"
        checked={settings.shake}
        onchange={set('shake')}
      />
      <Switch
        label="Screen flash"
        note="On a combo of five or more{flashes.join('')}"
        checked={settings.flash}
        onchange={set('flash')}
      />
      {#if motion.reduced}
        <p class="soft">Your device asks for reduced motion, so nothing shakes or flashes.</p>
      {/if}
    </Section>

    <Section title="Hints and coordinates">
      <Choice
        legend="Show a hint after"
        options={[
          ['short', '4 seconds'],
          ['long', '12 seconds'],
          ['never', 'Button only'],
        ]}
        value={settings.hint}
        onchange={set('hint')}
      />
      <p class="soft">
        In {listed(unhinted.map(({ name }) => name))}, a hint comes only from the button.
      </p>
      <Switch
        label="Coordinates"
        note="Always show a to h and 1 to 8 round the board"
        checked={settings.coordinates}
        onchange={set('coordinates')}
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
