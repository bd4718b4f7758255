<!-- A bar chart that is also a table, so it reads as well as it looks. -->
<script lang="ts">
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import TileArt from '../art/TileArt.svelte';
  import type { Bar } from './bar';

  const { label, bars }: { label: string; bars: readonly Bar[] } = $props();
  const greatest = $derived(Math.max(1, ...bars.map(({ value }) => value)));
  const figureOf = (value: number, outOf?: number): string =>
    outOf ? t('{value, number} of {outOf, number}', { value, outOf }) : formatNumber(value);
</script>

<table aria-label={label}>
  <tbody>
    {#each bars as { label, value, fill, face, outOf }, index (index)}
      <tr>
        <th scope="row">
          <span>
            {#if face}<TileArt {face} size="1.75rem" />{/if}
            {label}
          </span>
        </th>
        <td>
          <span>
            <span class="track well grow">
              {#if value > 0}
                <span style:width="{(value / (outOf ?? greatest)) * 100}%" style:background={fill}
                ></span>
              {/if}
            </span>
            <b style:min-width="{figureOf(greatest, outOf).length}ch">{figureOf(value, outOf)}</b>
          </span>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    overflow-wrap: normal;
  }

  th,
  td {
    padding: 0;
  }

  th {
    width: 1%;
    padding-inline-end: var(--space-5);
    font-size: var(--font-sm);
    font-weight: 400;
    white-space: nowrap;
  }

  :is(th, td) > span {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    min-height: 2rem;
  }

  .track {
    display: flex;
    height: 0.8rem;
  }

  .track span {
    min-width: 3px;
    border-radius: inherit;
    box-shadow: inset 0 2px var(--shine);
    forced-color-adjust: none;
  }

  b {
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }

  /* With very large text there is room for the numbers alone. */
  @container (max-width: 15rem) {
    th {
      width: auto;
      padding: 0;
      text-align: start;
      white-space: normal;
    }

    td > span {
      justify-content: end;
    }

    .track {
      display: none;
    }
  }
</style>
