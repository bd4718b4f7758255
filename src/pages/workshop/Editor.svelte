<!-- One level or puzzle being made. Its mode supplies the board, the brushes and the checks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { mirrorOf, type Cell } from '../../engine/board';
  import { msg } from '../../engine/message';
  import { printCell } from '../../engine/notation';
  import type { RunningApp } from '../../kit/app';
  import { letterOf } from '../../kit/input/shortcut-key';
  import { observe } from '../../kit/observe.svelte';
  import { announce } from '../../kit/parts/announcer.svelte';
  import Announcer from '../../kit/parts/Announcer.svelte';
  import Button from '../../kit/parts/Button.svelte';
  import NameInput from '../../kit/parts/NameInput.svelte';
  import PageTitle from '../../kit/parts/PageTitle.svelte';
  import { takeFocus } from '../../kit/parts/take-focus';
  import { WORKSHOP } from '../../kit/workshop/drafts';
  import type { Editable, Painting } from '../../kit/workshop/editable';
  import { formatList } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { LONGEST_TITLE } from '../../platform/links/name';
  import { titleOf } from './editables';
  import EditorLayout from './EditorLayout.svelte';
  import LinkBar from './LinkBar.svelte';
  import { openEditor } from './open-editor';
  import Palette from './Palette.svelte';
  import Rating from './Rating.svelte';

  interface Props {
    app: RunningApp;
    id: string;
    editable: Editable;
    /** The draft as storage has it. */
    stored: string;
  }

  const { app, id, editable, stored }: Props = $props();
  const editor = untrack(() => openEditor(app, editable, id, stored));
  const chart = observe(editor);
  const snapshot = $derived(chart.current);
  const { setup, brush, isMirrored, past, future, rating, error } = $derived(snapshot.context);

  $effect(() => editor.send({ type: 'STORED', setup: stored }));

  const title = $derived(titleOf(editable, setup));
  const rows = $derived(editable.palette(setup, brush));
  /** A colour can be taken out of the level while its brush is in hand. */
  const inHand = $derived(rows.flat().find(({ id }) => id === brush) ?? rows[0][0]);
  const flaws = $derived(editable.check(setup));
  const verdict = $derived(rating ? editable.describe(rating, setup) : null);

  const edit = (next: string): void => editor.send({ type: 'EDIT', setup: next });
  const begin = (): void => editor.send({ type: 'BEGIN' });
  const end = (): void => editor.send({ type: 'END' });

  /** A touch on the board takes no focus, so a phone's keyboard would stay up. */
  function beginStroke(): void {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    begin();
  }

  function paint(touched: readonly Cell[]): void {
    const cells = [...new Set(isMirrored ? [...touched, ...touched.map(mirrorOf)] : touched)];
    edit(editable.paint(setup, inHand.id, cells));
    announce(t('{gem} on {cell}.', { gem: inHand.name, cell: formatList(cells.map(printCell)) }));
  }

  const painting: Painting = $derived({
    marked: [...new Set(flaws.flatMap(({ cells }) => cells))],
    isMirrored,
    begin: beginStroke,
    paint,
    end,
  });

  function step(type: 'UNDO' | 'REDO'): void {
    if (!snapshot.can({ type })) return;
    editor.send({ type });
    announce(type === 'UNDO' ? t('Undone.') : t('Redone.'));
  }

  /** A text field has an undo of its own. */
  function onkeydown(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && letterOf(event);
    if ((key !== 'z' && key !== 'y') || (event.target as Element).closest('input, dialog')) return;
    event.preventDefault();
    step(key === 'y' || event.shiftKey ? 'REDO' : 'UNDO');
  }
</script>

<svelte:window {onkeydown} />
<PageTitle {title} />

<EditorLayout>
  {#snippet header()}
    <h1 class="unseen" tabindex="-1" {@attach takeFocus}>{t('Editing {title}', { title })}</h1>
    <Button square icon="back" label={t('Back to the Workshop')} href={WORKSHOP} />
    <NameInput
      name={editable.nameOf(setup)}
      longest={LONGEST_TITLE}
      aria-label={t(msg('Name', 'of a level or a puzzle'))}
      placeholder={t(editable.words.untitled)}
      onname={(name) => edit(editable.rename(setup, name))}
      onfocus={begin}
      onblur={end}
    />
    <Button
      square
      icon="undo"
      label={t('Undo')}
      disabled={past.length === 0}
      onclick={() => step('UNDO')}
    />
    <Button
      square
      icon="redo"
      label={t('Redo')}
      disabled={future.length === 0}
      onclick={() => step('REDO')}
    />
  {/snippet}
  {#snippet status()}
    <Announcer />
    <Rating
      {flaws}
      {verdict}
      {error}
      isBusy={snapshot.hasTag('busy')}
      onaccept={edit}
      onretry={() => editor.send({ type: 'RETRY' })}
    />
  {/snippet}
  {#snippet board()}
    <p class="unseen">
      {t(
        'Choose a brush below the board. On the board, the arrows move, Enter paints a cell, and Shift with an arrow paints a line.',
      )}
    </p>
    <editable.Board {setup} {painting} />
  {/snippet}
  {#snippet tools()}
    <Palette {rows} {inHand} onpick={(brush) => editor.send({ type: 'BRUSH', brush })} />
    <div class="options wrap">
      <Button
        icon="mirror"
        label={t(msg('Mirror', 'paints both halves of the board at once'))}
        aria-pressed={isMirrored}
        onclick={() => editor.send({ type: 'MIRROR' })}
      />
      <editable.Options {setup} onchange={edit} />
    </div>
    <LinkBar
      {id}
      {editable}
      {setup}
      isPlayable={flaws.length === 0 && verdict?.tone !== 'unplayable'}
    />
  {/snippet}
</EditorLayout>

<style>
  .options {
    gap: var(--space-2-px);
  }

  .options > :global(.button) {
    flex: 1 1 var(--touch);
    flex-direction: column;
    gap: 0;
    min-width: min-content;
    padding: 0 var(--space-1);
    font-size: var(--font-2xs);
  }

  .options > :global(.button svg) {
    font-size: var(--font-md);
  }

  .options > :global([aria-pressed='true']) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--text-on-light);
  }
</style>
