import { expect, it } from 'vitest';
import { stateNames } from '../../machines/state-name';

const leavesOf = (node) =>
  Object.keys(node.states).length === 0
    ? [node.path.join('.')]
    : Object.values(node.states).flatMap(leavesOf);

/**
 * Makes a test of each path, and one more that fails if the paths between them miss a state. A
 * path is given an `inspect` to start its actor with.
 */
export function testPaths(machine, paths) {
  it.each(Object.entries(paths))('%s', (_, path) => path(() => {}));

  it('has no state that these paths miss', async () => {
    const visited = new Set();
    // Microsteps include the states that the chart only passes through.
    const inspect = ({ actorRef, snapshot }) => {
      if (snapshot && actorRef.logic.id === machine.id)
        for (const name of stateNames(snapshot.value)) visited.add(name);
    };
    for (const path of Object.values(paths)) await path(inspect);
    expect(leavesOf(machine.root).filter((name) => !visited.has(name))).toEqual([]);
  });
}
