import { readFileSync } from 'node:fs';

// A drawing, or geometry that belongs to the board, turns off the rule that it breaks with a
// comment that says why. Search for "stylelint-disable" to see them all.

const tokens = readFileSync('src/kit/styles/tokens.css', 'utf8').match(/(?<=^ +--)[\w-]+/gm);
const UNKNOWN_STEP = new RegExp(`var\\(--(?=font|space|radius)(?!(${tokens.join('|')})\\))`);

/** Fluid units, such as cqw and %, are free. */
const FIXED_UNITS = ['rem', 'em', 'px', 'pt'];
/** Four values name the right and the left. */
const FOUR_SIDES = /^(?:(?:[^\s()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+(?:\s+|$)){4}$/;

export default {
  plugins: ['stylelint-use-logical', './scripts/lint/named-breakpoints.js'],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  reportUnscopedDisables: true,
  rules: {
    'color-no-hex': true,
    'color-named': 'never',
    'function-disallowed-list': [/^(rgb|hsl|hwb)a?$/],
    'declaration-property-unit-disallowed-list': [
      { '/^(font(-size)?|--.+-font|(.+-)?gap|(margin|padding)(-.+)?|.+-radius)$/': FIXED_UNITS },
      { message: (property, unit) => `Use a step from tokens.css, not ${unit}, in "${property}"` },
    ],
    'declaration-property-value-disallowed-list': [
      { '/./': [UNKNOWN_STEP], '/^(margin|padding|inset|border-width)$/': [FOUR_SIDES] },
      { message: (_, value) => `"${value}" has an unknown token, or four physical sides` },
    ],
    // Sizes read the same in either direction, and so does `left: 50%`, which centres.
    'csstools/use-logical': ['always', { except: [/^(min-|max-)?(width|height)$/, 'left'] }],
    'declaration-property-value-allowed-list': { left: ['50%'] },
    'gemmatch/named-breakpoints': true,
  },
  overrides: [
    { files: ['**/*.svelte'], customSyntax: 'postcss-html' },
    { files: ['src/kit/styles/tokens.css'], rules: { 'color-no-hex': null } },
  ],
};
