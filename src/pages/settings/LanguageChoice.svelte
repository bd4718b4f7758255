<script lang="ts">
  import { observe } from '../../kit/observe.svelte';
  import Choice from '../../kit/parts/Choice.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { languageActor, languageOf, languages } from '../../platform/language/loader';
  import { t } from '../../platform/language/t';

  const chart = observe(languageActor);
  const { choice, wanted } = $derived(chart.current.context);
</script>

<Section title={t('Language')}>
  <Choice
    --choice-width="5.75rem"
    legend={t('Language')}
    options={languages.map(({ code, name }) => [code, name, code])}
    value={chart.current.hasTag('switching') ? choice : wanted}
    onchange={(code) => languageActor.send({ type: 'CHOOSE', code })}
  />
  {#if chart.current.hasTag('refused')}
    <p class="text-danger" role="alert">
      {t('{language} could not be downloaded. Connect to the internet, and choose it again.', {
        language: languageOf(choice).name,
      })}
    </p>
  {/if}
  <p class="soft text-sm">
    {t('The translations are machine-made, and no native speaker has checked them.')}
  </p>
</Section>
