import { DEFAULT_HOST, DEFAULT_PORT } from './serve';

export const HELP = `GemMatch, a match-3 game for the open web.

gemmatch [--port N] [--host H]
    Serve the game and print its address. The default is ${DEFAULT_HOST}, port ${DEFAULT_PORT}.
    Saves belong to the address, so keep to one.

gemmatch trace [FILE]
    Explain moves. Reads lines of {"board", "move", "seed"?} from FILE or standard
    input, and writes a line of JSON for each: the legal moves and every step.

gemmatch simulate --mode MODE --bot BOT --games N
                  [--class CLASS] [--depth N] [--kit N] [--level N]
                  [--seed TEXT] [--max-moves N] [--json]
    Let a bot play whole games, and report how they went.
    MODE   classic, zen, timed, daily, practice, battle or expedition
    BOT    random, greedy or planner
           In battle also follower, blind, drifter or comboless
    CLASS  mage (the default), warrior or rogue
    In battle, --depth is from 0 (the default) to 10, and --kit is 1 (the default) or 2.
    In expedition, --level is from 1 to 50.
    In daily, the first 200 games are judged for medals, which takes a moment for each.

gemmatch verify LINK
    Replay a shared game. Prints its true score, or the first move that is not legal.

gemmatch puzzles [--date YYYY-MM-DD] [--days N]
    Write a line of JSON for each numbered puzzle: its board and its moves.
    With either option, the Daily Puzzles of N days (1) from that date (today).

gemmatch solve BOARD
    Print a shortest way to empty a board that is never refilled, or
    {"moves":null} if there is none. A dot is an empty cell.

gemmatch --help
gemmatch --version`;
