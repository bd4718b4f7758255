export const sumOf = <Item>(items: readonly Item[], worth: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + worth(item), 0);
