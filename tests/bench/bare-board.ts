/** The control of the frame benchmark: what this machine makes of the least that a board can do. */
import type { Phone } from './phone';

/** Runs in the page. Flat tiles select, swap, clear and fall at the game's pace, with no rules. */
function buildBareBoard(): void {
  const grid = document.querySelector<HTMLElement>('[role=grid]')!;
  const placeOf = (cell: number) =>
    `translate(${(cell % 8) * 100}%, ${Math.floor(cell / 8) * 100}%)`;
  const tiles = Array.from({ length: 64 }, (_, cell) => {
    const tile = grid.appendChild(document.createElement('div'));
    tile.dataset.cell = String(cell);
    tile.style.cssText = `position:absolute;width:12.5%;height:12.5%;transform:${placeOf(cell)}`;
    tile.innerHTML = `<svg viewBox="0 0 10 10"><path d="M5 0l5 5-5 5-5-5z" fill="hsl(${cell * 51} 80% 55%)"/></svg>`;
    return tile;
  });

  async function step(
    state: string,
    duration: number,
    cells: number[],
    start: (cell: number) => Keyframe,
  ) {
    grid.dataset.state = state;
    for (const cell of cells) tiles[cell].animate([{ ...start(cell), offset: 0 }], duration);
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  let selected: number | null = null;
  grid.onpointerup = async ({ target }) => {
    const to = Number((target as Element).closest<HTMLElement>('[data-cell]')!.dataset.cell);
    const from = selected;
    selected = from === null ? to : null;
    tiles[from ?? to].style.opacity = from === null ? '0.6' : '';
    if (from === null) return void (grid.dataset.state = 'selected');
    const first = to - (to % 8) + Math.min(to % 8, 5);
    const run = [first, first + 1, first + 2];
    const above = [...tiles.keys()].filter((cell) =>
      run.some((end) => cell <= end && (end - cell) % 8 === 0),
    );
    await step('swapping', 140, [from, to], (cell) => ({ transform: placeOf(from + to - cell) }));
    await step('clearing', 170, run, () => ({ opacity: 0 }));
    await step('falling', 270, above, (cell) => ({
      transform: `${placeOf(cell)} translateY(-100%)`,
    }));
    grid.dataset.state = 'idle';
  };
}

export async function openBareBoard({ page }: Phone): Promise<void> {
  await page.goto('about:blank');
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><body style="margin:0;background:#102">' +
      '<div role="grid" style="position:relative;aspect-ratio:1;contain:strict;touch-action:none">',
  );
  await page.evaluate(buildBareBoard);
}

export function bareBoardRests({ page }: Phone): Promise<void> {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const grid = document.querySelector<HTMLElement>('[role=grid]')!;
        const observer = new MutationObserver(check);
        function check() {
          if (grid.dataset.state !== 'idle') return;
          observer.disconnect();
          resolve();
        }
        observer.observe(grid, { attributeFilter: ['data-state'] });
        check();
      }),
  );
}
