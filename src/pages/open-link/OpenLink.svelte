<!-- An installed game has no address bar, and on iOS a link that is tapped goes to Safari instead. -->
<script lang="ts">
  import Failure from '../../kit/downloads/Failure.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import { findLink } from '../../platform/links/find-link';
  import { printRoute } from '../../platform/links/routes';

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

<Page title="Open a link" width="34rem">
  <form class="panel stack" {onsubmit}>
    <label class="bold" for="{id}-field">Paste a link, or a whole message with one in it</label>
    <textarea
      id="{id}-field"
      class="field"
      rows="4"
      placeholder="https://…"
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
    <button class="button primary">Open</button>
    <p id="{id}-help" class="soft text-sm">
      A friend’s challenge, replay, Daily or puzzle opens here, with your own saves. On an iPhone or
      iPad a link that you tap opens in Safari, which keeps separate saves, so copy it instead.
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
