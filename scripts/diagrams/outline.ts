/** Reads a machine into the boxes and arrows of its diagram. Nothing has a place yet. */
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { pathOf, rivalsOf, transitionId, triggerName } from '../../src/pages/inspector/transitions';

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

/** Ends the id of a box that stands for any state of its parent, whose transitions it carries. */
const ANY_STATE = '*';

const anyStateOf = (node: AnyStateNode): string => [...node.path, ANY_STATE].join('.');

/** An arrow from a box to one inside it would cut through its heading. */
function sourceOf(node: AnyStateNode, target: AnyStateNode | null): string {
  const leadsInside = target && pathOf(target).startsWith(`${pathOf(node)}.`);
  return !node.parent || leadsInside ? anyStateOf(node) : pathOf(node);
}

/** Inline functions and XState's own actions have no name worth showing. */
function nameOf(reference: unknown): string[] {
  if (typeof reference === 'string') return [reference];
  const { type, params, name, guards } = reference as Record<string, unknown>;
  if (Array.isArray(guards)) {
    const names = guards.flatMap(nameOf);
    return [name === 'not' ? `not ${names}` : names.join(` ${name} `)];
  }
  if (typeof reference !== 'object') return [];
  const isFixed = typeof params === 'object' && params !== null;
  return [isFixed ? `${type}(${Object.values(params).join(', ')})` : String(type)];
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
    for (const targetNode of transition.target ?? [null]) {
      const target = targetNode && pathOf(targetNode);
      const condition = conditionOf(transition);
      const actions = transition.actions.flatMap(nameOf);
      const key = JSON.stringify([target, condition, actions]);
      const { ids = [], triggers = [] } = bundles.get(key) ?? {};
      bundles.set(key, {
        ids: [...ids, transitionId(transition)],
        source: sourceOf(node, targetNode),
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
  const [id, notes] = [anyStateOf(node), notesOf(node)];
  const isRoot = !node.parent;
  const any: Box = {
    id,
    title: 'any state',
    kind: 'any',
    notes: isRoot ? notes : [],
    children: [],
    initial: null,
  };
  const needsAny = any.notes.length > 0 || bundlesOf(node).some(({ source }) => source === id);
  return {
    id: pathOf(node),
    title: node.key,
    kind: kindOf(node),
    notes: isRoot ? [] : notes,
    children: [...(needsAny ? [any] : []), ...Object.values(node.states).map(boxOf)],
    initial: node.type === 'compound' ? pathOf(node.initial.target[0]) : null,
  };
}

const nodesUnder = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(nodesUnder),
];

export function outlineOf(machine: AnyStateMachine): Outline {
  return { root: boxOf(machine.root), bundles: nodesUnder(machine.root).flatMap(bundlesOf) };
}
