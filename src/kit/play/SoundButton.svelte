<script lang="ts">
  import { t } from '../../platform/language/t';
  import { useApp } from '../app';
  import Icon from '../parts/Icon.svelte';

  const app = useApp();
  const { muted } = $derived(app.settings);
</script>

<button
  class="row"
  aria-label={muted ? t('Unmute') : t('Mute')}
  onclick={() => app.store.changeSettings({ muted: !muted })}
>
  <Icon name={muted ? 'muted' : 'sound'} />
</button>

<style>
  button {
    flex: none;
    justify-content: center;
    width: var(--touch);
    height: var(--touch);
    border-radius: var(--radius-md);
    outline-offset: -3px;
    color: var(--text);
    filter: drop-shadow(0 1px 2px var(--night));
  }

  button :global(svg) {
    font-size: var(--font-lg);
  }

  @media (hover: hover) {
    button:hover {
      background: var(--hover);
    }
  }
</style>
