<script lang="ts">
  import NumberField from '../../../../kit/parts/NumberField.svelte';
  import { t } from '../../../../platform/language/t';
  import { LIMITS } from '../../rules/code';
  import { readColours } from '../../rules/drawing';
  import { GOAL_KINDS, kindOf } from '../../rules/goal-kinds';
  import { MOST_GOALS, type Goal } from '../../rules/level';
  import { describeGoal } from '../goal-words';
  import GoalIcon from '../GoalIcon.svelte';
  import type { PickerProps } from './picker-props';

  const { level, onchange }: PickerProps = $props();
  const { goals } = $derived(level);
  /** The goals, and an empty place for another if there is room. */
  const places = $derived([...goals, undefined].slice(0, MOST_GOALS));

  /** The one that is chosen stands in the list as it is, with its own amount. */
  function choicesBeside(chosen: Goal | undefined): Goal[] {
    const colours = readColours(level.colours);
    const taken = goals.map(kindOf);
    return GOAL_KINDS.flatMap((goal, kind) => {
      if (chosen && kind === kindOf(chosen)) return chosen;
      const isOffered =
        !taken.includes(kind) && (goal.type !== 'gems' || colours.includes(goal.colour));
      return isOffered ? goal : [];
    });
  }

  function set(place: number, goal: Goal | undefined): void {
    onchange({ goals: goals.toSpliced(place, 1, ...(goal ? [goal] : [])) });
  }
</script>

{#each places as goal, place (place)}
  {const label = $derived(place === 0 ? t('First goal') : t('Second goal'))}
  <fieldset class="stack">
    <legend class="bold">{label}</legend>
    <div class="row">
      {#if goal}<GoalIcon {goal} />{/if}
      <select
        class="field grow"
        aria-label={label}
        value={goal ? String(kindOf(goal)) : 'none'}
        onchange={({ currentTarget }) => set(place, GOAL_KINDS[Number(currentTarget.value)])}
      >
        {#if !goal || goals.length > 1}<option value="none">{t('No goal')}</option>{/if}
        {#each choicesBeside(goal) as choice (kindOf(choice))}
          <option value={String(kindOf(choice))}>{describeGoal(choice)}</option>
        {/each}
      </select>
    </div>
    {#if goal && 'count' in goal}
      <NumberField
        label={t('How many')}
        value={goal.count}
        least={goal.type === 'chain' ? 2 : 1}
        most={LIMITS.count - 1}
        step={goal.type === 'gems' ? 5 : 1}
        onchange={(count) => set(place, { ...goal, count })}
      />
    {/if}
  </fieldset>
{/each}

<style>
  legend {
    padding: 0 0 var(--space-3);
  }

  div {
    gap: var(--space-4);
  }

  select {
    width: 0;
  }
</style>
