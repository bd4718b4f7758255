<!-- A whole number within limits, to be typed or stepped. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    step?: number;
    onchange: (value: number) => void;
  }

  const { label, value, least, most, step = 1, onchange }: Props = $props();
  const id = $props.id();

  const within = (number: number): number => Math.min(most, Math.max(least, Math.round(number)));
  const stepBy = (change: number) => () => onchange(within(value + change));

  type Typing = { currentTarget: HTMLInputElement };

  /** A number that is out of range may be the start of one that is not, so it waits. */
  function oninput({ currentTarget: { valueAsNumber } }: Typing): void {
    if (within(valueAsNumber) === valueAsNumber) onchange(valueAsNumber);
  }

  function settle({ currentTarget: input }: Typing): void {
    const settled = Number.isNaN(input.valueAsNumber) ? value : within(input.valueAsNumber);
    input.valueAsNumber = settled;
    onchange(settled);
  }
</script>

<div class="row wrap">
  <label class="bold grow" for={id}>{label}</label>
  <span class="row">
    <Button
      square
      icon="subtract"
      label={t('{field}: less', { field: label })}
      disabled={value <= least}
      onclick={stepBy(-step)}
    />
    <input
      {id}
      class="field centred"
      type="number"
      inputmode="numeric"
      min={least}
      max={most}
      {value}
      {oninput}
      onchange={settle}
    />
    <Button
      square
      icon="add"
      label={t('{field}: more', { field: label })}
      disabled={value >= most}
      onclick={stepBy(step)}
    />
  </span>
</div>

<style>
  div,
  span {
    gap: var(--space-2);
  }

  label {
    flex-basis: 5rem;
  }

  input {
    width: 5.5rem;
    padding: 0 var(--space-2);
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
