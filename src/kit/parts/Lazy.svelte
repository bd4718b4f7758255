<!-- A component that is fetched when it is first shown. -->
<script lang="ts" generics="Props extends object">
  import { untrack, type Component, type Snippet } from 'svelte';
  import { DownloadError } from '../../platform/download';
  import { reportMissing } from '../downloads/missing.svelte';

  interface LazyProps {
    load: () => Promise<{ default?: Component<Props> }>;
    /** If it cannot be had, dismissing the report calls any `onclose` among them. */
    props: NoInfer<Props> & { onclose?: () => void };
    /** Shown in its place if it cannot be had, instead of a report. */
    failed?: Snippet;
  }

  const { load, props, failed }: LazyProps = $props();

  let View = $state.raw<Component<Props>>();
  let error = $state.raw<DownloadError>();
  untrack(() => load()).then(
    (module) => (View = module.default),
    (cause) => (error = new DownloadError({ cause })),
  );

  $effect(() => {
    if (error && !failed) return reportMissing({ error, ondismiss: () => props.onclose?.() });
  });
</script>

{#if View}
  <View {...props} />
{:else if error}
  {@render failed?.()}
{/if}
