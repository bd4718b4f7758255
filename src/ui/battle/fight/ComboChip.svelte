<!-- An open combo. The narrower it gets the less it spells out, and a press tells the rest. -->
<script lang="ts">
  import { CONTENT } from '../../../content/battle';
  import { TARGET_RULE_TEXT } from '../../../content/text/entries';
  import { entry } from '../../../rules/combat/rulebook';
  import { HERO, type BattleState } from '../../../rules/combat/state';
  import { count } from '../../../rules/combat/words';
  import Emblem from '../art/Emblem.svelte';
  import Steps from '../parts/Steps.svelte';
  import { comboInWords, type OpenCombo } from '../speech';

  interface Props {
    battle: BattleState;
    open: OpenCombo;
    onpress: () => void;
  }

  const { battle, open, onpress }: Props = $props();
  const { comboId, name, step, total, percent, next, turnsLeft } = $derived(open.hint);
  const hostile = $derived(open.owner !== HERO);
  /** No turn is left to spare. */
  const urgent = $derived(turnsLeft - Number(battle.hasCast) <= total - step);
</script>

<button class={{ hostile }} onclick={onpress}>
  <span class="unseen">{comboInWords(battle, open)}</span>
  <span class="inside" aria-hidden="true">
    <span class="chain"><Steps combo={entry(CONTENT.combos, comboId)} taken={step} /></span>
    <b class="name">{name} <span class="step">{step}/{total}</span></b>
    <b class={['turns', { urgent }]}>
      <span class="wide">{count(turnsLeft, 'turn')} left</span>
      <span class="narrow"><Emblem id="prepare" />{turnsLeft}</span>
    </b>
    <span class="next">
      <span class="narrow"><Emblem id={next.ability} /></span>
      <span class="wide">Next:</span>
      <b>{next.name}</b>
      <span class="wide">{hostile ? '' : TARGET_RULE_TEXT[next.rule]}</span>
    </span>
  </span>
  <i style:transform="scaleX({percent / 100})"></i>
</button>

<style>
  button {
    position: relative;
    flex: 1 1 3.3em;
    min-height: var(--strip);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--tone);
    border-radius: 0.75em;
    background: linear-gradient(#43301f, #251a33);
    cursor: pointer;
    container: chip / inline-size;
    animation: open var(--beat) cubic-bezier(0.3, 1.5, 0.6, 1);
    --tone: var(--gold);
  }

  .hostile {
    background: #480f22;
    --tone: var(--danger);
  }

  .inside {
    display: grid;
    grid-template: 'chain name turns' 'chain next next' / auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0 0.5em 0.2em;
    font-size: 0.78em;
    line-height: 1.25;
    text-align: left;
    white-space: nowrap;
  }

  .chain {
    grid-area: chain;
    margin-right: 0.5em;
    --emblem: 1.55em;
  }

  .name {
    grid-area: name;
    color: var(--tone);
  }

  .name,
  .next {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .turns {
    grid-area: turns;
  }

  .urgent {
    color: var(--danger);
  }

  .next {
    grid-area: next;
  }

  .narrow {
    display: none;
    align-items: center;
    vertical-align: middle;
  }

  i {
    position: absolute;
    inset: auto 0 0;
    border-top: 0.25em solid var(--tone);
    transform-origin: left;
    transition: transform var(--beat);
  }

  @container chip (max-width: 20em) {
    .inside {
      grid-template: 'name name' 'next turns' / minmax(0, 1fr) auto;
    }

    .chain,
    .wide {
      display: none;
    }

    .narrow {
      display: inline-flex;
    }
  }

  @container chip (max-width: 9em) {
    .inside {
      padding-inline: 0.3em;
      font-size: 0.68em;
      --emblem: 1.5em;
    }

    .name {
      line-height: 1;
      white-space: normal;
    }

    .step {
      display: none;
    }
  }

  @container chip (max-width: 6.8em) {
    .next b {
      display: none;
    }
  }

  @keyframes open {
    from {
      transform: scale(0.5);
    }
  }
</style>
