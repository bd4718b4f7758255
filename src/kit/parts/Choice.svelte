<!-- A row of radio buttons that look like one control. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    showLegend?: boolean;
    /** `lang` is for a label that is not in the page's language. */
    options: readonly (readonly [value: Value, label: string, lang?: string])[];
    value: Value;
    /** Called for the present value too, which may have been no choice of the player's until now. */
    onchange: (value: Value) => void;
  }

  const { legend, showLegend, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: !showLegend }}>{legend}</legend>
  <div class="well wrap">
    {#each options as [option, label, lang] (option)}
      <label class="soft" {lang}>
        <input
          class="cover"
          type="radio"
          {name}
          checked={option === value}
          onclick={() => onchange(option)}
        />
        {label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 var(--space-3);
    font-weight: 700;
  }

  div {
    padding: var(--space-1-px);
    border-color: var(--line-strong);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 var(--choice-width, auto);
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
    font-size: var(--font-sm);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }

  input {
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--primary-fill);
    color: var(--text-on-light);
  }

  @media (forced-colors: active) {
    input:checked {
      border: 3px solid Highlight;
    }
  }
</style>
