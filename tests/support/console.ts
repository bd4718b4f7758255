/** Fails a test that logs an error or a warning. A test that expects one mocks that method. */
import { format } from 'node:util';
import { beforeEach, expect } from 'vitest';

const complaints: string[] = [];
const record = (...parts: unknown[]): void => void complaints.push(format(...parts));

beforeEach(() => {
  // Set afresh for each test, so that one test's mock cannot excuse the next.
  console.error = console.warn = record;
  // Checked afterwards, since the game would catch what was thrown from inside the call.
  return () => expect(complaints.splice(0), 'unexpected console output').toEqual([]);
});
