<script lang="ts">
  import { formatPercent } from '../../platform/language/format';

  interface Props {
    label: string;
    value: number;
    onchange: (value: number) => void;
  }

  const { label, value, onchange }: Props = $props();
  const id = $props.id();
  const percent = $derived(formatPercent(value / 100));
</script>

<div>
  <label class="bold" for={id}>{label}</label>
  <span class="soft" aria-hidden="true">{percent}</span>
  <input
    {id}
    type="range"
    min="0"
    max="100"
    step="5"
    {value}
    aria-valuetext={percent}
    oninput={({ currentTarget }) => onchange(Number(currentTarget.value))}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  input {
    grid-column: 1 / -1;
    width: 100%;
    height: var(--touch);
    margin: calc(-1 * var(--space-2)) 0 calc(-1 * var(--space-4));
    border-radius: var(--radius-sm);
    accent-color: var(--gold);
    cursor: pointer;
  }
</style>
