import { MODE_FLAGS, MODES, PLAYED_BY_BOTS } from './modes';
import { DEFAULT_HOST, DEFAULT_PORT } from './serve';

const flagged = PLAYED_BY_BOTS.filter(({ simulation }) => simulation?.flags);
const others = PLAYED_BY_BOTS.filter((each) => !flagged.includes(each));

// The modes with flags are named last and explained first, so the two stand together.
const names = [...others, ...flagged].map(({ mode }) => mode);
const notes = [...flagged, ...others].flatMap(({ simulation }) => simulation?.help ?? []);
const flags = MODE_FLAGS.map(({ flag, value }) => `[--${flag} ${value}]`).join(' ');
const subcommands = MODES.flatMap(({ subcommands = {} }) => Object.values(subcommands));

export const HELP = `GemMatch, a match-3 game for the open web.

gemmatch [--port N] [--host H]
    Serve the game and print its address. The default is ${DEFAULT_HOST}, port ${DEFAULT_PORT}.
    Saves belong to the address, so keep to one.

gemmatch trace [FILE]
    Explain moves. Reads lines of {"board", "move", "seed"?} from FILE or standard
    input, and writes a line of JSON for each: the legal moves and every step.

gemmatch simulate --mode MODE --bot BOT --games N
                  ${flags}
                  [--seed TEXT] [--max-moves N] [--json]
    Let a bot play whole games, and report how they went.
    MODE   ${names.slice(0, -1).join(', ')} or ${names.at(-1)}
    BOT    random, greedy or planner
${notes.map((line) => `    ${line}\n`).join('')}
gemmatch verify LINK
    Replay a shared game. Prints its true score, or the first move that is not legal.
${subcommands.map(({ help }) => `\n${help}\n`).join('')}
gemmatch --help
gemmatch --version`;
