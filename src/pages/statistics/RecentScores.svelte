<script lang="ts">
  import { formatDay } from '../../platform/language/dates';
  import { t } from '../../platform/language/t';
  import { RECENT_SCORES, type ScoreEntry } from '../../platform/profile/profile';

  const { scores }: { scores: readonly ScoreEntry[] } = $props();

  const LEAST_COLUMNS = 10;
  const shown = $derived(scores.slice(-RECENT_SCORES));
  const highest = $derived(Math.max(1, ...shown.map(({ score }) => score)));
  const average = $derived(
    Math.round(shown.reduce((sum, { score }) => sum + score, 0) / shown.length),
  );
</script>

<figure>
  <figcaption class="spread">
    <span class="label">{t('Recent scores')}</span>
    {#if shown.length > 0}
      <span class="soft">
        {t('Highest {highest, number} · average {average, number}', { highest, average })}
      </span>
    {/if}
  </figcaption>
  <div class="plot centred grow">
    {#if shown.length > 0}
      <ol
        aria-label={t('Recent scores, oldest first')}
        style:--columns={Math.max(LEAST_COLUMNS, shown.length)}
      >
        {#each shown as { score, day }, index (index)}
          {const text = $derived(t('{score, number} on {date}', { score, date: formatDay(day) }))}
          <li
            class={{ highest: score === highest }}
            style:height="{(score / highest) * 100}%"
            title={text}
          >
            <span class="unseen">{text}</span>
          </li>
        {/each}
      </ol>
    {:else}
      <p class="soft">
        {t('Your last {count, plural, one {# score} other {# scores}} will appear here.', {
          count: RECENT_SCORES,
        })}
      </p>
    {/if}
  </div>
  {#if shown.length > 0}
    <p class="soft" aria-hidden="true">{t('Since {date}', { date: formatDay(shown[0].day) })}</p>
  {/if}
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    font-size: var(--font-xs);
  }

  .plot {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 8rem;
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: linear-gradient(transparent calc(100% - 1px), var(--line-faint) 0) 0 0 / 100% 25%
      var(--well);
  }

  ol {
    position: absolute;
    inset: 0.6rem 0.5rem 0;
    display: grid;
    grid-template: 100% / repeat(var(--columns), 1fr);
    gap: var(--space-1-px);
    align-items: end;
  }

  /* stylelint-disable color-no-hex -- the bars are drawn as crystals */
  li {
    min-height: 3px;
    background:
      linear-gradient(90deg, #ffffff38 50%, transparent 0), linear-gradient(#45c8f0, #6a45f0);
    clip-path: polygon(0 0.4rem, 50% 0, 100% 0.4rem, 100% 100%, 0 100%);
    forced-color-adjust: none;
  }

  .highest {
    background:
      linear-gradient(90deg, var(--shine) 50%, transparent 0), linear-gradient(var(--gold), #e08a1a);
  }
</style>
