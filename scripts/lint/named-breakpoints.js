import stylelint from 'stylelint';

const ruleName = 'gemmatch/named-breakpoints';
const message = 'Use a name from breakpoints.css, not a size';

/** Stylelint's own lists of allowed values do not reach container queries. */
export default stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walkAtRules(/^(media|container)$/, (node) => {
    const measuresScreen = node.name === 'media' || node.params.startsWith('stage ');
    if (measuresScreen && /\d/.test(node.params))
      stylelint.utils.report({ ruleName, message, node, result });
  });
});
