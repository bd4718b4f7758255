/** Names a guard or an action, and passes it the event as its `params`. */
export const withEvent = <Type extends string>(type: Type) =>
  ({ type, params: <Event>({ event }: { event: Event }): Event => event }) as const;
