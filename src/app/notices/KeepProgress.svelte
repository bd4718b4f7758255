<!-- The ways round Safari's week: to install the game with one's saves, or to keep a backup. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import ExportButton from '../../pages/settings/ExportButton.svelte';
  import { createExporter } from '../../pages/settings/exporter.svelte';
  import InstallSteps from '../../pages/settings/InstallSteps.svelte';
  import type { Store } from '../../platform/storage/store';

  const { store, onclose }: { store: Store; onclose: () => void } = $props();
  const exporter = createExporter(untrack(() => store));
</script>

<Dialog title="Keep your progress" {onclose}>
  <p class="soft">An installed game keeps its saves however long you stay away.</p>
  <InstallSteps />
  <ExportButton {exporter} />
  <p class="soft">Or just keep the file. Importing it brings back all that you have so far.</p>
</Dialog>
