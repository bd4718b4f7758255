<script lang="ts">
  import { msg } from '../../engine/message';
  import { motion } from '../../kit/animation/motion.svelte';
  import { allDefinitions } from '../../kit/define-mode';
  import { observe } from '../../kit/observe.svelte';
  import Choice from '../../kit/parts/Choice.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { formatList, joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import type { Settings } from '../../platform/profile/settings';
  import { takeErasedNotice } from '../../platform/storage/erased';
  import type { Store } from '../../platform/storage/store';
  import Backups from './Backups.svelte';
  import Install from './Install.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import StartAgain from './StartAgain.svelte';
  import Switch from './Switch.svelte';
  import Volume from './Volume.svelte';

  const { store, oninspect }: { store: Store; oninspect: () => void } = $props();

  const stored = $derived(observe(store));
  const { settings } = $derived(stored.current);

  const wasErased = takeErasedNotice();

  const flashNote = $derived(
    joinSentences([
      t('The screen flashes on a combo of 5 or more.'),
      ...allDefinitions().map(({ flashNote }) => flashNote && t(flashNote)),
    ]),
  );
  const unhinted = allDefinitions().filter(({ autoHints, isScored }) => isScored && !autoHints);

  const inSeconds = (seconds: number): string =>
    t('{seconds, plural, one {# second} other {# seconds}}', { seconds });

  /** The props that join a control to one setting. */
  function setting<Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onchange: (value: Settings[Name]) => void } {
    return { value: settings[name], onchange: (value) => store.changeSettings({ [name]: value }) };
  }
</script>

<Page title={t('Settings')} width="54rem">
  {#if wasErased}
    <p class="panel erased text-good" role="alert">{t('All your progress has been erased.')}</p>
  {/if}
  <div class="sections columns">
    <LanguageChoice />

    <Section title={t('Sound and touch')}>
      <Switch
        label={t('Sound')}
        note={t('On an iPhone, the silent switch mutes the game too')}
        value={!settings.muted}
        onchange={(on) => store.changeSettings({ muted: !on })}
      />
      <Volume label={t('Music volume')} {...setting('musicVolume')} />
      <Volume label={t('Effects volume')} {...setting('effectsVolume')} />
      <Switch
        label={t('Vibration')}
        note={'vibrate' in navigator
          ? t('If your device can vibrate')
          : t('This browser cannot vibrate')}
        {...setting('vibration')}
      />
    </Section>

    <Section title={t('Motion')}>
      <Choice
        legend={t('Motion speed')}
        showLegend
        options={[
          ['normal', t(msg('Normal', 'speed'))],
          ['fast', t('Fast')],
          ['instant', t('Instant')],
        ]}
        {...setting('speed')}
      />
      <Switch
        label={t('Screen shake')}
        note={t('When gems clear and special gems go off')}
        {...setting('shake')}
      />
      <Switch label={t('Screen flash')} note={flashNote} {...setting('flash')} />
      {#if motion.reduced}
        <p class="soft">
          {t('Your device asks for reduced motion, so nothing shakes or flashes.')}
        </p>
      {/if}
    </Section>

    <Section title={t('Hints and coordinates')}>
      <Choice
        legend={t('Show a hint after')}
        showLegend
        options={[
          ['short', inSeconds(4)],
          ['long', inSeconds(12)],
          ['never', t('Button only')],
        ]}
        {...setting('hint')}
      />
      <p class="soft">
        {t('In {modes}, you get a hint only by pressing the Hint button.', {
          modes: formatList(unhinted.map(({ name }) => t(name))),
        })}
      </p>
      <Switch
        label={t('Coordinates')}
        note={t('Always label the board’s columns and rows')}
        {...setting('coordinates')}
      />
    </Section>

    <Install />
    <Backups {store} />
    <StartAgain {store} />

    <Section title={t('For developers')}>
      <p class="soft">
        {t(
          'GemMatch runs on statecharts. Watch them beside the board, or pause a move and walk through it step by step.',
        )}
      </p>
      <button class="button" onclick={oninspect}>{t('Open the inspector')}</button>
    </Section>
  </div>
</Page>

<style>
  .erased {
    padding: var(--space-6);
  }

  .sections {
    gap: var(--space-6);
    --column: 21rem;
  }
</style>
