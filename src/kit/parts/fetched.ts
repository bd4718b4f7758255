import type { Component } from 'svelte';

export type Loader<Props extends object> = () => Promise<{ default: Component<Props> }>;

const components = new WeakMap<object, unknown>();

/** The component, if this very loader has brought it already. */
export const fetchedBy = <Props extends object>(
  load: Loader<Props>,
): Component<Props> | undefined => components.get(load) as Component<Props> | undefined;

export async function fetchAhead(load: Loader<never>): Promise<void> {
  components.set(load, (await load()).default);
}
