import { afterEach, expect, it, vi } from 'vitest';
import { addDays, isDay, localDay } from '../../src/engine/calendar';

afterEach(() => vi.unstubAllEnvs());

it('knows a real date from text that only looks like one', () => {
  expect(['2026-12-25', '2028-02-29'].every(isDay)).toBe(true);
  expect(['2026-02-29', '2026-13-01', '2026-1-5', '25/12/2026', ''].filter(isDay)).toEqual([]);
});

it('counts days across months, years and clock changes', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(addDays('2026-12-31', 1)).toBe('2027-01-01');
  expect(addDays('2028-03-01', -1)).toBe('2028-02-29');
  expect(addDays('2026-10-25', 1)).toBe('2026-10-26');
});

it.each([
  ['Pacific/Auckland', '2026-12-26'],
  ['UTC', '2026-12-25'],
  ['Pacific/Pago_Pago', '2026-12-25'],
])("goes by the player's own calendar in %s", (zone, day) => {
  vi.stubEnv('TZ', zone);
  expect(localDay(new Date('2026-12-25T11:00:00Z'))).toBe(day);
});
