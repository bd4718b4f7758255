<!-- A component that is fetched when it is first shown, unless that was done ahead. -->
<script lang="ts" generics="Props extends object">
  import { untrack } from 'svelte';
  import { fetchedBy, type Loader } from './fetched';

  interface LazyProps {
    load: Loader<Props>;
    props: NoInfer<Props>;
  }

  const { load, props }: LazyProps = $props();

  let View = $state.raw(untrack(() => fetchedBy(load)));
  let failed = $state(false);
  untrack(() => load()).then(
    (module) => (View = module.default),
    () => (failed = true),
  );
</script>

{#if View}
  <View {...props} />
{:else if failed}
  <p class="panel" role="alert">
    This part of the game could not be loaded.
    <button class="button" onclick={() => location.reload()}>Reload</button>
  </p>
{/if}

<style>
  p {
    position: fixed;
    inset: auto 1rem 1rem;
    z-index: 5;
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    padding: 0.75rem;
  }
</style>
