<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    value: boolean;
    onchange: (value: boolean) => void;
  }

  const { label, note, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<label class="row">
  <span>
    <b id="{id}-label">{label}</b>
    {#if note}<small id="{id}-note" class="soft">{note}</small>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={note && `${id}-note`}
    checked={value}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
</label>

<style>
  label {
    gap: var(--space-6);
    justify-content: space-between;
    cursor: pointer;
  }

  small {
    display: block;
    font-size: var(--font-sm);
  }

  /* The input is as tall as a finger needs. The track and the stone are drawn inside it. */
  input {
    position: relative;
    flex: none;
    width: 3.4rem;
    height: var(--touch);
    margin: 0;
    border-radius: var(--radius-lg);
    appearance: none;
    cursor: inherit;
    forced-color-adjust: none;
  }

  input::before,
  input::after {
    content: '';
    position: absolute;
  }

  input::before {
    inset: 0.4rem 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--well);
  }

  /* stylelint-disable color-no-hex -- the stone is a drawing */
  input::after {
    inset-block-start: 0.65rem;
    inset-inline-start: 0.28rem;
    width: 1.45rem;
    height: 1.45rem;
    background: conic-gradient(#b3aadc 25%, #776daa 0 50%, #968cc6 0 75%, #d8d2f4 0);
    clip-path: polygon(30% 0, 70% 0, 100% 30%, 100% 70%, 70% 100%, 30% 100%, 0 70%, 0 30%);
    transition: transform 0.14s ease-out;
  }

  input:checked::before {
    border-color: var(--good);
    background: #12603c;
  }

  input:checked::after {
    background: conic-gradient(#a6f5c6 25%, #4fd487 0 50%, #7eeaaa 0 75%, #e6fff0 0);
    transform: translateX(calc(1.4rem * var(--direction)));
  }
</style>
