<!-- All that the player's runs have met, and the shadows of what they have not. -->
<script lang="ts">
  import Dialog from '../../../../kit/parts/Dialog.svelte';
  import { keepPlace, remembered } from '../../../../kit/parts/places.svelte';
  import { t } from '../../../../platform/language/t';
  import type { Profile } from '../../../../platform/profile/profile';
  import Emblem from '../art/Emblem.svelte';
  import Figure from '../art/Figure.svelte';
  import { chaptersFor } from './chapters';

  const { profile, onclose }: { profile: Profile; onclose: () => void } = $props();
  const chapters = $derived(chaptersFor(profile));
  const chosen = remembered<number>('compendium-chapter');
  const shown = $derived(chosen.current ?? 0);
  const place = keepPlace('compendium', { scrollerOf: (list) => list.closest('dialog') });
  const { name, drawnAs, met, unmet } = $derived(chapters[shown]);
</script>

{#snippet picture(id: string)}
  <span class={['picture', drawnAs]}>
    {#if drawnAs === 'figure'}<Figure kind={id} />{:else}<Emblem {id} />{/if}
  </span>
{/snippet}

<Dialog title={t('Compendium')} width="56rem" {onclose}>
  <div class="chapters" role="group" aria-label={t('Chapters')}>
    {#each chapters as { name, met, unmet }, index (index)}
      <button
        class={['button', { primary: index === shown }]}
        aria-pressed={index === shown}
        onclick={() => (chosen.current = index)}
      >
        {t(name)}
        <small>
          {t('{count, number} of {total, number}', {
            count: met.length,
            total: met.length + unmet.length,
          })}
        </small>
      </button>
    {/each}
  </div>
  <section aria-label={t(name)} {@attach place}>
    {#each met as { id, name, owner, paragraphs, picture: drawing } (id)}
      <article class="row">
        {@render picture(drawing)}
        <div>
          <h3>{t(name)} <small class="soft">{owner}</small></h3>
          {#each paragraphs as text, index (index)}<p class={{ soft: index > 0 }}>{text}</p>{/each}
        </div>
      </article>
    {/each}
    <div class="unmet wrap">
      <p>
        {unmet.length > 0
          ? t('{count, plural, one {# still to find.} other {# still to find.}}', {
              count: unmet.length,
            })
          : t('You have found them all.')}
      </p>
      {#each unmet as { id, picture: drawing } (id)}{@render picture(drawing)}{/each}
    </div>
  </section>
</Dialog>

<style>
  .chapters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.6em, 1fr));
    gap: var(--space-3-em);
  }

  .button {
    flex-direction: column;
    gap: 0;
    padding: var(--space-2-em) 0;
    font-size: var(--font-sm);
  }

  small {
    font-size: var(--font-2xs);
    font-weight: 400;
  }

  /* As tall as the dialog may be, so that the buttons stay put from one chapter to the next. */
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr));
    gap: var(--space-4-em);
    align-content: start;
    min-height: calc(100dvh - 10rem);
  }

  article {
    gap: var(--space-5-em);
    padding: var(--space-4-em);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--panel-raised);
  }

  article div {
    display: grid;
    gap: var(--space-2-em);
  }

  h3 {
    font-size: var(--font-md-em);
  }

  p {
    font-size: var(--font-xs-em);
    line-height: 1.25;
  }

  .picture {
    position: relative;
    flex: none;
    width: var(--emblem);
    height: var(--emblem);
    --emblem: 2.8em;
  }

  .figure {
    --emblem: 4.4em;
  }

  .unmet {
    grid-column: 1 / -1;
    gap: var(--space-4-em);
    justify-content: center;
  }

  .unmet p {
    flex-basis: 100%;
    font-size: var(--font-md-em);
    font-weight: 700;
    text-align: center;
  }

  .unmet .picture {
    opacity: 0.16;
    filter: brightness(0) invert(1);
  }
</style>
