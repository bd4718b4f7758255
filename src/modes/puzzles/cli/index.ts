import type { ModeCli } from '../../../platform/cli/mode-cli';
import { puzzles } from './puzzles';
import { solve } from './solve';

const PUZZLES_HELP = `gemmatch puzzles [--date YYYY-MM-DD] [--days N]
    Write a line of JSON for each numbered puzzle: its board and its moves.
    With either option, the Daily Puzzles of N days (1) from that date (today).`;

const SOLVE_HELP = `gemmatch solve BOARD
    Print a shortest way to empty a board that is never refilled, or
    {"moves":null} if there is none. A dot is an empty cell.`;

export default {
  mode: 'puzzle',
  subcommands: {
    puzzles: { run: puzzles, help: PUZZLES_HELP },
    solve: { run: solve, help: SOLVE_HELP },
  },
  whyNoBots: 'Bots do not play puzzles. Use "gemmatch solve BOARD".',
} satisfies ModeCli;
