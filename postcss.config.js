import { readFileSync } from 'node:fs';

const BREAKPOINTS = 'src/kit/styles/breakpoints.css';

/** Puts each breakpoint's condition in place of its name. Throws on a name that is not defined. */
export function expandBreakpoints(query, definitions) {
  return query.replaceAll(/\((--[\w-]+)\)/g, (_, name) => {
    const condition = new RegExp(`@custom-media ${name}\\s+([^;]+);`).exec(definitions)?.[1];
    if (!condition) throw new Error(`${BREAKPOINTS} has no breakpoint called ${name}`);
    return `(${expandBreakpoints(condition, definitions)})`;
  });
}

function expand(rule) {
  rule.params = expandBreakpoints(rule.params, readFileSync(BREAKPOINTS, 'utf8'));
}

// Lightning CSS knows @custom-media, but neither across files nor in container queries.
export default {
  plugins: [{ postcssPlugin: 'named-breakpoints', AtRule: { media: expand, container: expand } }],
};
