<!-- Points, chain words and news. A screen reader hears the move's summary in their place. -->
<script lang="ts">
  import type { GameEvent } from '../../engine/events';
  import { formatSigned } from '../../platform/language/format';
  import { currentLanguage } from '../../platform/language/language';
  import { t } from '../../platform/language/t';
  import { describeProblem } from '../../platform/words/problems';
  import { entrance, removeAfter } from '../animation/attachments.svelte';
  import { motion } from '../animation/motion.svelte';
  import { withPicture } from '../animation/picture';
  import type { Session } from '../session/session.svelte';
  import { CALLOUT_LIFE, calloutsFor, motionOf, type Callout } from './callouts';
  import ChainBanner from './ChainBanner.svelte';
  import type { Heard } from './feedback';

  interface Props {
    session: Session;
    scored: boolean;
    heard: Heard;
  }

  const { session, scored, heard }: Props = $props();

  /** Their places are the board's, which never mirrors, but their words run as the page's do. */
  const { dir } = $derived(currentLanguage());
  const noun = $derived(session.definition.cascade);
  const MOST_POINTS_AT_ONCE = 4;
  let callouts = $state.raw<readonly (Callout & { id: number })[]>([]);
  let nextId = 0;

  function remove(id: number): void {
    callouts = callouts.filter((other) => other.id !== id);
  }

  function show(callout: Callout): void {
    const id = nextId++;
    const most = callout.kind === 'points' ? MOST_POINTS_AT_ONCE : 1;
    const replaced = callouts.filter(({ kind }) => kind === callout.kind).at(-most);
    callouts = [...callouts, { ...callout, id }];
    if (replaced && motion.reduced) remove(replaced.id);
    else if (replaced) withPicture(() => remove(replaced.id));
    removeAfter(CALLOUT_LIFE[callout.kind], () => remove(id));
  }

  function read(event: GameEvent): void {
    calloutsFor(event, scored).forEach(show);
    if (event.type !== 'rewarded') return;
    callouts = callouts.map((other) =>
      other.kind === 'chain' ? { ...other, reward: event.tile } : other,
    );
  }

  $effect(() => {
    const stepped = session.turn.on('stepped', ({ events }) => heard(events).forEach(read));
    const refused = session.turn.on('refused', ({ reason }) =>
      show({ kind: 'note', text: () => describeProblem(reason) }),
    );
    return () => [stepped, refused].forEach((subscription) => subscription.unsubscribe());
  });
</script>

<div class={['callouts cover centred', { moving: !motion.reduced }]} aria-hidden="true">
  {#each callouts as callout (callout.id)}
    {const enter = entrance(() => motionOf(callout))}
    {#if callout.kind === 'points'}
      <div class="points" style:left="{callout.x}%" style:top="{callout.y}%" {@attach enter}>
        {#if scored}<b class="outlined" {dir}>{formatSigned(callout.points)}</b>{/if}
        {#if callout.bonus > 0}<small {dir}>
            {t('+{bonus, number} bonus', { bonus: callout.bonus })}
          </small>{/if}
      </div>
    {:else if callout.kind === 'chain'}
      <div class="chain" {dir} style:top="{callout.y}%" {@attach enter}>
        <ChainBanner {noun} chain={callout.chain} reward={callout.reward} />
      </div>
    {:else}
      <div class={callout.kind} {dir} {@attach enter}>
        <b class={{ gold: callout.kind === 'news' }}>{callout.text()}</b>
      </div>
    {/if}
  {/each}
</div>

<style>
  .callouts {
    font-weight: 900;
    line-height: 1.1;
    pointer-events: none;
    contain: size layout style;
  }

  .callouts > div {
    position: absolute;
    inset-inline: 0;
  }

  .moving > div {
    opacity: 0;
  }

  .callouts > .points {
    z-index: 1;
    display: grid;
    justify-items: center;
    width: 40cqw;
    margin: -4cqw -20cqw;
  }

  /* Keeps the points' font in the browser's cache, or each match would wait for it anew. */
  .callouts::before {
    position: absolute;
    visibility: hidden;
    content: '+0123456789';
  }

  .callouts::before,
  .points b {
    /* stylelint-disable color-no-hex -- drawn lettering */
    color: #fff3c4;
    font-size: 7cqw;
    font-weight: inherit;
    --edge: 0.1em;
    --ink: #2b1452;
    /* stylelint-enable color-no-hex */
  }

  small,
  .note b {
    display: inline-block;
    padding: var(--space-2-em) var(--space-5-em);
    border: 1px solid var(--accent);
    border-radius: var(--radius-pill);
    background: var(--panel-sunken);
    color: var(--accent);
    font-size: max(var(--font-xs), 3.4cqw);
  }

  .chain {
    padding: 1.5cqw 0;
    background: radial-gradient(closest-side, var(--plate-dense) 45%, transparent);
  }

  .note {
    inset-block-start: 2%;
  }

  .note b {
    max-width: 94%;
    font-size: max(var(--font-sm), 3.8cqw);
  }

  .news {
    inset-block-start: 42%;
    padding: 2.5cqw;
    border-block: 0.5cqw solid;
    border-image: linear-gradient(90deg, transparent, var(--gold), transparent) 1;
    background: linear-gradient(90deg, transparent, var(--ribbon) 22% 78%, transparent);
    font-size: 12cqw;
  }
</style>
