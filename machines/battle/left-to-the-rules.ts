/**
 * For an action of a chart that is stepped with `transition()`. That returns the actions which are
 * due, and the rules carry them out by name. In the inspector's mirror of the chart they do nothing.
 */
export function leftToTheRules(): void {}
