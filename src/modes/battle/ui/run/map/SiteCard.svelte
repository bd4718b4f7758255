<!-- What a room on the map holds, and the button that goes there. -->
<script lang="ts">
  import { msg } from '../../../../../engine/message';
  import Icon from '../../../../../kit/parts/Icon.svelte';
  import { t } from '../../../../../platform/language/t';
  import Emblem from '../../art/Emblem.svelte';
  import Figure from '../../art/Figure.svelte';
  import { heraldText, ROOM_PROMISES, STATUS_TEXT, type Site } from './places';

  interface Props {
    site: Site;
    onward: string;
    busy: boolean;
    /** Given only for a room that can be entered now. */
    ongo?: () => void;
  }

  const { site, onward, busy, ongo }: Props = $props();
  const { kind, label, fight, floor, status, heraldOf } = $derived(site);
  const crowd = $derived(fight?.enemies.length ?? 0);
</script>

<div class="top row">
  <div>
    <h3>{fight?.name ?? label}</h3>
    <p class={['soft', { spare: heraldOf && crowd > 2 }]}>
      {t('Room {room, number}.', { room: floor + 1 })}
      {t(fight && ongo ? ROOM_PROMISES[kind] : STATUS_TEXT[status])}
    </p>
    {#if heraldOf}<p class="text-danger"><b>{heraldText(site)}</b></p>{/if}
  </div>
  {#if ongo}
    <button class="button primary" aria-disabled={busy} onclick={ongo}>
      {t(msg('Go', 'travel to a room on the map'))}<Icon name="next" />
    </button>
  {/if}
</div>
{#if fight}
  {#each fight.enemies as { kind, name, health, advice }, place (place)}
    {const isTwin = $derived(fight.enemies.findIndex((other) => other.kind === kind) < place)}
    <p class="line row">
      <span class="figure"><Figure {kind} /></span>
      <span>
        <b>{t('{name}, {health, number} health.', { name, health })}</b>
        <span class="soft">{isTwin ? '' : advice}</span>
      </span>
    </p>
  {/each}
{:else}
  <p class="line row"><Emblem id="room-{kind}" />{t(ROOM_PROMISES[kind])}</p>
{/if}
<p class={['onward', { spare: crowd > 1 }]}>{onward}</p>

<style>
  .top {
    gap: var(--space-4-em);
    justify-content: space-between;
    min-height: var(--touch);
  }

  h3 {
    font-size: var(--font-lg-em);
    font-weight: 900;
  }

  p {
    font-size: var(--font-2xs-em);
    line-height: 1.18;
  }

  .button {
    flex: none;
    gap: var(--space-1-em);
    padding-block: 0;
    padding-inline: var(--space-6-em) var(--space-4-em);
  }

  .line {
    gap: var(--space-4-em);
    --emblem: var(--portrait);
  }

  .figure {
    position: relative;
    flex: none;
    width: var(--portrait);
    height: var(--portrait);
  }

  .onward {
    color: var(--accent);
  }

  /* The chart and the room's own name say it too. */
  @container stage (--short) and (not (--two-columns)) {
    .spare {
      display: none;
    }
  }

  @container stage (--tablet) and (--landscape) {
    p {
      font-size: var(--font-sm-em);
    }
  }
</style>
