<!-- One notice. Most leave by themselves, but not while a pointer or the focus is on its buttons. -->
<script lang="ts">
  import Failure from '../../kit/downloads/Failure.svelte';
  import Button from '../../kit/parts/Button.svelte';
  import Badge from '../../pages/statistics/Badge.svelte';
  import { t } from '../../platform/language/t';
  import { STAY, type Notice } from './notice';

  const { notice, ondone }: { notice: Notice; ondone: () => void } = $props();

  const stay = $derived(STAY[notice.type]);
  const waitsForAnswer = $derived(notice.ondismiss !== undefined);
  let hovered = $state(false);
  let focused = $state(false);
  let cameFrom: EventTarget | null = null;

  function onfocusin({ currentTarget, relatedTarget }: FocusEvent): void {
    focused = true;
    if (!(currentTarget as Node).contains(relatedTarget as Node | null)) cameFrom = relatedTarget;
  }

  /** Its buttons go with it, so the focus is handed back first. */
  function answer(run: (() => void) | undefined): void {
    if (focused && cameFrom instanceof HTMLElement) cameFrom.focus();
    if (!waitsForAnswer) ondone();
    run?.();
  }

  $effect(() => {
    if (waitsForAnswer || hovered || focused) return;
    const timer = setTimeout(ondone, stay);
    return () => clearTimeout(timer);
  });
</script>

<div
  class="panel toast {notice.type} row wrap"
  role="presentation"
  onpointerenter={() => (hovered = true)}
  onpointerleave={() => (hovered = false)}
  {onfocusin}
  onfocusout={() => (focused = false)}
>
  {#if notice.type === 'achievement'}
    <Badge achievement={notice.achievement} earned size="min(2.6rem, 12vw)" />
    <p>
      <span class="label text-gold">{t('Achievement')}</span> <b>{t(notice.achievement.name)}</b>
    </p>
  {:else}
    {const action = $derived(notice.type === 'failure' ? undefined : notice.action)}
    {#if notice.type === 'failure'}
      <div class="cause"><Failure error={notice.error} lead={notice.lead} /></div>
    {:else}
      <p>{notice.text}</p>
    {/if}
    <span class="answers">
      {#if action}
        <button class="button primary" onclick={() => answer(action.run)}>
          {action.label}
        </button>
      {/if}
      <Button square icon="close" label={t('Dismiss')} onclick={() => answer(notice.ondismiss)} />
    </span>
  {/if}
</div>

<style>
  .toast {
    gap: var(--space-3) var(--space-4);
    justify-content: end;
    max-width: 32rem;
    padding-block: var(--space-4);
    padding-inline: var(--space-5) var(--space-4);
    border-color: var(--line-strong);
    box-shadow: 0 0.4rem 1.5rem var(--shadow);
    font-size: var(--font-sm);
    line-height: 1.25;
    animation: drop 0.22s ease-out;
  }

  p,
  .cause {
    flex: 1 1 8rem;
  }

  .cause :global(button) {
    pointer-events: auto;
  }

  /* Touches go through all the rest, so a notice never costs the player a move. */
  .answers {
    display: flex;
    gap: var(--space-3);
    pointer-events: auto;
  }

  .primary {
    padding: 0 var(--space-5);
  }

  .trouble,
  .failure {
    border-color: var(--danger);
  }

  .achievement {
    flex-wrap: nowrap;
    padding-block: var(--space-1);
    padding-inline: var(--space-2) var(--space-6);
    border-color: var(--gold);
  }

  .achievement p {
    display: grid;
    flex: auto;
    font-size: var(--font-md);
    overflow-wrap: anywhere;
  }

  @keyframes drop {
    from {
      transform: translateY(-0.6rem) scale(0.92);
    }
  }
</style>
