/** Sends signals to each combatant's combo windows, and reports what the chart made of them. */
import type { Combo, Content } from './definitions';
import { who, type Draft, type Fighter } from './draft';
import type { ComboEvent } from './events';
import { statOf } from './listeners';
import { combosFor } from './rulebook';
import type { CastSignal, WindowSignal } from './signals';
import { isAlive, type BattleState, type Combatant, type CombatantId } from './state';
import type { ComboWindow } from './state';

export interface Completion {
  readonly combo: Combo;
  readonly window: ComboWindow;
}

const dormantWindows = new Map<string, ComboWindow>();

export function windowOf(owner: Combatant, combo: string): ComboWindow {
  for (const window of owner.windows) if (window.combo === combo) return window;
  let dormant = dormantWindows.get(combo);
  if (!dormant) {
    const progress = { step: 0, turnsLeft: 0, lastTarget: null, targets: [], began: 0 };
    dormantWindows.set(combo, (dormant = { combo, state: 'dormant', ...progress }));
  }
  return dormant;
}

export function openWindows(owner: Combatant): ComboWindow[] {
  return owner.windows.filter((window) => window.state === 'open');
}

export function hasOpenCombo(owner: Combatant): boolean {
  return owner.windows.some((window) => window.state === 'open');
}

function eventFor(
  draft: Draft,
  owner: Combatant,
  combo: Combo,
  before: ComboWindow,
  { state, step, turnsLeft }: ComboWindow,
): ComboEvent | null {
  const about = { owner: who(draft, owner), comboId: combo.id, comboName: combo.name };
  const total = combo.steps.length;
  switch (state) {
    case 'open':
      if (before.state !== 'open') return { type: 'comboStarted', total, turnsLeft, ...about };
      if (turnsLeft > before.turnsLeft) return { type: 'comboRefreshed', turnsLeft, ...about };
      return step > before.step ? { type: 'comboProgressed', step, total, ...about } : null;
    case 'completed':
      return { type: 'comboCompleted', bonuses: combo.bonuses, ...about };
    case 'expired':
      return { type: 'comboFailed', reason: 'expired', ...about };
    case 'cancelled':
      return { type: 'comboFailed', reason: 'reset', ...about };
    case 'dormant':
      return null;
  }
}

/** Each window hears a signal once, so one cast is never two steps of one combo. */
export function signalWindows(draft: Draft, owner: Fighter, signal: WindowSignal): Completion[] {
  const completions: Completion[] = [];
  const openings: ComboEvent[] = [];
  for (const combo of combosFor(draft.rules, owner.kind)) {
    const before = windowOf(owner, combo.id);
    const window = draft.rules.stepWindow(combo, before, signal);
    if (window === before) continue;
    const others = owner.windows.filter((other) => other !== before);
    owner.windows = window.state === 'dormant' ? others : [...others, window];
    draft.events.push({ type: 'windowSignalled', owner: owner.id, comboId: combo.id, signal });

    const event = eventFor(draft, owner, combo, before, window);
    if (event) (event.type === 'comboStarted' ? openings : draft.events).push(event);
    if (window.state === 'completed') completions.push({ combo, window });
  }
  // A cast advances first and opens second, and the events keep that order.
  draft.events.push(...openings);
  owner.combosCompleted += completions.length;
  return completions;
}

export function castSignal(
  content: Content,
  state: BattleState,
  caster: Combatant,
  ability: string,
  aimedAt: CombatantId,
): CastSignal {
  const { enemies, turn } = state.room;
  const fallen = enemies.filter((enemy) => !isAlive(enemy)).map((enemy) => enemy.id);
  const target = aimedAt === caster.id ? null : aimedAt;
  const extraTurns = statOf(content, state, 'extraWindow', caster);
  return { type: 'CAST', ability, target, fallen, turn, extraTurns };
}

export function refreshCombos(draft: Draft): void {
  const extraTurns = statOf(draft.rules, draft.state, 'extraWindow');
  signalWindows(draft, draft.hero, { type: 'REFRESH', extraTurns });
}

export function resetCombos(draft: Draft, owner: Fighter): void {
  signalWindows(draft, owner, { type: 'RESET' });
}
