<!-- A button for each thing about a level that is not painted. Each shows its present value. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import TileArt from '../../../../kit/art/TileArt.svelte';
  import { CAVES } from '../../../../kit/caves/caves';
  import Dialog from '../../../../kit/parts/Dialog.svelte';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import type { OptionsProps } from '../../../../kit/workshop/editable';
  import { formatList, formatNumber, joinSentences } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { colourName } from '../../../../platform/words/tiles';
  import { readCode } from '../../rules/code';
  import { readColours } from '../../rules/drawing';
  import type { MadeLevel } from '../../rules/level';
  import { describeGoal } from '../goal-words';
  import GoalIcon from '../GoalIcon.svelte';
  import CavePicker from './CavePicker.svelte';
  import ColourPicker from './ColourPicker.svelte';
  import { edit } from './edit';
  import GoalPicker from './GoalPicker.svelte';
  import MovePicker from './MovePicker.svelte';

  const { setup, onchange }: OptionsProps = $props();
  const level = $derived(readCode(setup));
  const colours = $derived(readColours(level.colours));

  const PICKERS = {
    colours: [msg('Colours'), ColourPicker],
    goals: [msg('Goals'), GoalPicker],
    moves: [msg('Moves'), MovePicker],
    cave: [msg('Cave'), CavePicker],
  } as const;
  type Picker = keyof typeof PICKERS;
  const NAMES = Object.keys(PICKERS) as Picker[];

  const values: Record<Picker, string> = $derived({
    colours: formatList(colours.map(colourName)),
    goals: joinSentences(level.goals.map(describeGoal)),
    moves: formatNumber(level.moves),
    cave: t(CAVES[level.cave].name),
  });

  let open = $state<Picker | null>(null);
  const close = (): null => (open = null);
  const change = (changes: Partial<MadeLevel>): void => onchange(edit(setup, changes));
</script>

{#each NAMES as name (name)}
  <button class="button" title={values[name]} onclick={() => (open = name)}>
    <span class="value row" aria-hidden="true">
      {#if name === 'colours'}
        {#each colours as colour (colour)}
          <span class="gem"><TileArt face={{ kind: 'plain', colour }} size="14px" /></span>
        {/each}
      {:else if name === 'goals'}
        {#each level.goals as goal, index (index)}<GoalIcon {goal} />{/each}
      {:else if name === 'moves'}
        {values.moves}
      {:else}
        <Icon name="cave" />
      {/if}
    </span>
    {t(PICKERS[name][0])}
  </button>
{/each}

{#if open}
  {const [title, Chosen] = $derived(PICKERS[open])}
  <Dialog title={t(title)} onclose={close}>
    <Chosen {level} onchange={change} />
    <button class="button primary" onclick={close}>{t('Done')}</button>
  </Dialog>
{/if}

<style>
  .value {
    height: 1.4rem;
    font-size: var(--font-lg);
    --goal-icon: 1.4rem;
  }

  .gem {
    display: flex;
    justify-content: center;
    width: 8px;
  }
</style>
