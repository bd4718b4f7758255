<!-- The ways round Safari's week: to install the game with one's saves, or to keep a backup. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import ExportButton from '../../kit/backup/ExportButton.svelte';
  import { createExporter } from '../../kit/backup/exporter.svelte';
  import InstallSteps from '../../kit/backup/InstallSteps.svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import { t } from '../../platform/language/t';
  import type { Store } from '../../platform/storage/store';

  const { store, onclose }: { store: Store; onclose: () => void } = $props();
  const exporter = createExporter(untrack(() => store));
</script>

<Dialog title={t('Keep your progress')} {onclose}>
  <p class="soft">
    {t('Install the game, and it keeps your progress however long you stay away.')}
  </p>
  <InstallSteps />
  <ExportButton {exporter} />
  <p class="soft">
    {t(
      'Or just export a backup and keep the file. Importing it brings back your progress up to now.',
    )}
  </p>
</Dialog>
