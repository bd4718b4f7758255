/** Reads a machine into the boxes and arrows of its diagram. Nothing has a place yet. */
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { pathOf, rivalsOf, transitionId, triggerName } from '../../src/ui/inspector/transitions';

/** Transitions that differ only in their event, and so are drawn as one. */
export interface Bundle {
  readonly ids: readonly string[];
  readonly source: string;
  /** Null if the chart stays where it is. */
  readonly target: string | null;
  readonly triggers: readonly string[];
  /** `[guard]`, `else`, or empty. */
  readonly condition: string;
  readonly actions: readonly string[];
}

export interface Note {
  readonly text: string;
  /** The transitions that light it. */
  readonly ids: readonly string[];
}

export interface Box {
  readonly id: string;
  readonly title: string;
  readonly kind: 'state' | 'transient' | 'final' | 'any';
  readonly notes: readonly Note[];
  readonly children: readonly Box[];
  /** The id of the child that is entered first. */
  readonly initial: string | null;
}

export interface Outline {
  readonly root: Box;
  readonly bundles: readonly Bundle[];
}

/** The box that stands for the root, whose transitions apply wherever a state has none. */
export const ANY_STATE = '*';

const idOf = (node: AnyStateNode): string => pathOf(node) || ANY_STATE;

/** Inline functions and XState's own actions have no name worth showing. */
function nameOf(reference: unknown): string[] {
  if (typeof reference === 'string') return [reference];
  if (typeof reference !== 'object' || reference === null) return [];
  const { type, params } = reference as { type: string; params?: object };
  return [params ? `${type}(${Object.values(params).join(', ')})` : type];
}

function conditionOf(transition: AnyTransitionDefinition): string {
  const rivals = rivalsOf(transition);
  if (!transition.guard) return rivals.length > 1 ? 'else' : '';
  const guard = `[${nameOf(transition.guard)[0] ?? 'inline guard'}]`;
  const orderMatters = rivals.filter((rival) => rival.guard).length > 1;
  return orderMatters ? `${rivals.indexOf(transition) + 1} ${guard}` : guard;
}

function bundlesOf(node: AnyStateNode): Bundle[] {
  const bundles = new Map<string, Bundle>();
  for (const transition of [...(node.always ?? []), ...[...node.transitions.values()].flat()]) {
    for (const target of transition.target?.map(idOf) ?? [null]) {
      const condition = conditionOf(transition);
      const actions = transition.actions.flatMap(nameOf);
      const key = JSON.stringify([target, condition, actions]);
      const { ids = [], triggers = [] } = bundles.get(key) ?? {};
      bundles.set(key, {
        ids: [...ids, transitionId(transition)],
        source: idOf(node),
        target,
        triggers: [...triggers, triggerName(transition.eventType)],
        condition,
        actions,
      });
    }
  }
  return [...bundles.values()];
}

function notesOf(node: AnyStateNode): Note[] {
  const doing = (heading: string, names: string[]): Note[] =>
    names.length > 0 ? [{ text: `${heading} ${names.join(', ')}`, ids: [] }] : [];
  const staying = bundlesOf(node).filter(({ target }) => target === null);
  return [
    ...doing('entry /', node.entry.flatMap(nameOf)),
    ...doing('exit /', node.exit.flatMap(nameOf)),
    ...doing(
      'invoke',
      node.invoke.map(({ id }) => id),
    ),
    ...staying.map(({ ids, triggers, condition, actions }) => {
      const effect = actions.length > 0 ? `/ ${actions.join(', ')}` : 'ignored';
      return { ids, text: [triggers.join(', '), condition, effect].filter(Boolean).join(' ') };
    }),
  ];
}

function kindOf(node: AnyStateNode): Box['kind'] {
  if (node.type === 'final') return 'final';
  return node.always?.some(({ guard, target }) => !guard && target) ? 'transient' : 'state';
}

function boxOf(node: AnyStateNode): Box {
  return {
    id: idOf(node),
    title: node.key,
    kind: kindOf(node),
    notes: notesOf(node),
    children: Object.values(node.states).map(boxOf),
    initial: node.type === 'compound' ? idOf(node.initial.target[0]) : null,
  };
}

const nodesUnder = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(nodesUnder),
];

export function outlineOf(machine: AnyStateMachine): Outline {
  const top = boxOf(machine.root);
  const bundles = nodesUnder(machine.root).flatMap(bundlesOf);
  const any: Box = { ...top, title: 'any state', kind: 'any', children: [], initial: null };
  const isNeeded = bundles.some(({ source }) => source === ANY_STATE);
  const children = isNeeded ? [any, ...top.children] : top.children;
  return { root: { ...top, id: '', notes: [], children }, bundles };
}
