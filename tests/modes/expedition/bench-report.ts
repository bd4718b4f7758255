/** What the two benchmarks of levels share. Their argument is a seed. */
export const [SEED = 'held-out'] = process.argv.slice(2);

export const misses: string[] = [];

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function expectShare(what: string, share: number, least: number, most = 1): void {
  if (share >= least && share <= most) return;
  misses.push(`${what} is ${percent(share)}, outside ${percent(least)} to ${percent(most)}.`);
}

export function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeadings(headings: readonly string[]): void {
  printRow(headings);
  console.log(`${'|---'.repeat(headings.length)}|`);
}

export function printVerdict(): void {
  console.log(misses.length > 0 ? misses.join('\n') : 'Every target is met.');
  if (misses.length > 0) process.exitCode = 1;
}
