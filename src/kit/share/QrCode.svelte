<!-- A link as a QR code, for a phone to read off a larger screen. -->
<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../../platform/language/t';
  import type { ShareOption } from './deliver';

  const { url, name }: Pick<ShareOption, 'url' | 'name'> = $props();

  /** The format holds a little more, but a camera cannot tell such small squares apart. */
  const LONGEST = 1200;
  /** Scanners need this many blank squares all round. */
  const BORDER = 4;

  const code = $derived(url.length > LONGEST ? null : encode(url, { border: BORDER }));
  const squares = $derived(
    code?.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

{#if code}
  <figure class="centred">
    <figcaption><b>{name}</b></figcaption>
    <svg
      role="img"
      aria-label={t('QR code')}
      viewBox="0 0 {code.size} {code.size}"
      style:--size={code.size}
      {@attach (picture: Element) => picture.scrollIntoView({ block: 'nearest' })}
    >
      <path d={squares?.join('')} />
    </svg>
    <p class="soft text-sm">{t('Point a phone’s camera at it to open the link.')}</p>
  </figure>
{:else}
  <p class="soft text-sm centred" role="alert">
    {t('This game is too long for a QR code. Send its link instead.')}
  </p>
{/if}

<style>
  figure {
    margin: var(--space-5) 0 0;
  }

  /* stylelint-disable color-no-hex -- scanners need dark on light, whatever the theme */
  svg {
    display: block;
    width: min(100%, max(15rem, var(--size) * 4px));
    height: auto;
    margin: var(--space-3) auto;
    border-radius: var(--radius-sm);
    background: #fff;
    fill: #000;
    shape-rendering: crispedges;
    forced-color-adjust: none;
  }
</style>
