/** How a transition is named, both when a diagram is drawn and when one is lit. */
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** The transitions that compete for one event, in the order that their guards are tried. */
export function rivalsOf({
  source,
  eventType,
}: AnyTransitionDefinition): AnyTransitionDefinition[] {
  return (eventType === '' ? source.always : source.transitions.get(eventType)) ?? [];
}

/** The same in every copy of a machine, so it holds across `provide()` and across a build. */
export function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  return `${source.id}/${eventType}/${rivalsOf(transition).indexOf(transition)}`;
}

/** As `stateName` gives it: `resolving.falling`. The root's is empty. */
export const pathOf = (node: AnyStateNode): string => node.path.join('.');

/** An event's type as a chart's author wrote it, where XState has made up its own. */
export function triggerName(eventType: string): string {
  if (eventType === '') return 'always';
  return eventType
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1')
    .replace(/^xstate\.(done|error)\.actor\.(.+)/, '$2 $1');
}
