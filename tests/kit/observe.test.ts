import { expect, it, vi } from 'vitest';
import { assign, createActor, createMachine } from 'xstate';
import { observe, select } from '../../src/kit/observe.svelte';

const counter = createMachine({
  context: { count: 0 },
  on: { ADD: { actions: assign({ count: ({ context }) => context.count + 1 }) } },
});

it('follows an actor with its own snapshots, and keeps the last when it stops', () => {
  const actor = createActor(counter).start();
  const [whole, count] = [observe(actor), select(actor, ({ context }) => context.count)];

  actor.send({ type: 'ADD' });
  expect(whole.current).toBe(actor.getSnapshot());

  actor.stop();
  expect([whole.current.context.count, count.current]).toEqual([1, 1]);
});

it('listens once, however many components observe the same source', () => {
  const store = { getSnapshot: () => 'stored', subscribe: vi.fn() };
  expect([observe(store).current, observe(store).current]).toEqual(['stored', 'stored']);
  expect(store.subscribe).toHaveBeenCalledOnce();
});
