<!-- An installed game has no address bar, and on iOS a link that is tapped goes to Safari instead. -->
<script lang="ts">
  import { msg } from '../../engine/message';
  import Failure from '../../kit/downloads/Failure.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import { t } from '../../platform/language/t';
  import { findLink } from '../../platform/links/find-link';
  import { printRoute } from '../../platform/links/routes';

  const EXAMPLE = 'https://…';

  const id = $props.id();

  let text = $state('');
  let failure = $state.raw<{ error: unknown } | null>(null);

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    failure = null;
    try {
      const route = await findLink(text);
      if (form.isConnected) location.hash = printRoute(route);
    } catch (error) {
      failure = { error };
    }
  }

  /** It is a text area only so that a pasted message keeps its lines. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<Page title={t('Open a link')} width="34rem">
  <form class="panel stack" {onsubmit}>
    <label class="bold" for="{id}-field">
      {t('Paste a link, or a whole message with one in it')}
    </label>
    <textarea
      id="{id}-field"
      class="field"
      rows="4"
      dir="auto"
      placeholder={EXAMPLE}
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      enterkeyhint="go"
      aria-describedby="{id}-failure {id}-help"
      aria-invalid={failure !== null}
      bind:value={text}
      oninput={() => (failure = null)}
      {onkeydown}></textarea>
    <div id="{id}-failure" class="failure text-danger">
      {#if failure}<Failure error={failure.error} />{/if}
    </div>
    <button class="button primary">{t(msg('Open', 'Button: opens a link'))}</button>
    <p id="{id}-help" class="soft text-sm">
      {t(
        'Open a friend’s challenge, replay, Daily or puzzle here. On an iPhone or iPad, copy the link instead of tapping it: a tap opens Safari, which does not share saved games with the installed app.',
      )}
    </p>
  </form>
</Page>

<style>
  form {
    gap: var(--space-5);
    padding: var(--space-6);
  }

  .failure:empty {
    display: none;
  }
</style>
