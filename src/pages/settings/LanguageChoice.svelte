<script lang="ts">
  import { observe } from '../../kit/observe.svelte';
  import Choice from '../../kit/parts/Choice.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { currentLanguage } from '../../platform/language/language';
  import { languageActor, languageOf, languages } from '../../platform/language/loader';
  import { t } from '../../platform/language/t';

  const chart = observe(languageActor);
  const choice = $derived(languageOf(chart.current.context.choice));
  const checked = $derived(chart.current.hasTag('switching') ? choice : currentLanguage());
</script>

{#if languages.length > 1}
  <Section title={t('Language')}>
    <Choice
      legend={t('Language')}
      options={languages.map(({ code, name }) => [code, name, code])}
      value={checked.code}
      onchange={(code) => languageActor.send({ type: 'CHOOSE', code })}
    />
    {#if chart.current.hasTag('refused')}
      <p class="text-danger" role="alert">
        {t('{language} could not be downloaded. Connect to the internet, and choose it again.', {
          language: choice.name,
        })}
      </p>
    {/if}
  </Section>
{/if}
