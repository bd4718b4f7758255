<!-- The legend in a dialog, for a screen with no room to keep it in view. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import Dialog from '../parts/Dialog.svelte';
  import type { Session } from '../session/session.svelte';
  import RecipeList from './RecipeList.svelte';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();
</script>

<Dialog title={t('Special gems')} {onclose}><RecipeList {session} /></Dialog>
