/** An ESLint rule: whatever a player sees or hears must be a message, so that it can be translated. */

/** Two words in a row, a word with a capital, or a word that is glued to what comes next. */
const PROSE = /\p{L}{2,}[,.:]? \p{L}+|(^|[ (“])\p{Lu}\p{Ll}+\b|\p{Ll}{2,}[.?!…]$/u;
const GLUED_WORD = /(^| )\p{L}{2,}[,.:]? $|^[,.:]? \p{L}{2,}/u;
/** The game's name is the same in every language. */
const ANY_WORD = /\b(?!GemMatch)\p{L}{2,}/u;

/** Attributes and props that are shown or spoken, even if they hold one small word. */
const SPOKEN = /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label)$/;

/** Attributes, properties and functions whose text is for the browser or for a developer. */
const NOT_FOR_PLAYERS = new Set(
  [
    'class style d points viewBox preserveAspectRatio aria-keyshortcuts rel accept easing font',
    'querySelector querySelectorAll closest matches MediaQuery key startsWith includes RegExp',
    'Error TypeError RangeError DOMException error warn seedStream seedStreams chords drawing',
  ].flatMap((names) => names.split(' ')),
);

/** SVG that is built as a string, and CSS functions. */
const CODE = /<\w+ |\w=['"]|[a-z]\(/;

/** Nodes that only hand a piece of text on to their parent. */
const HANDS_ON = new Set([
  'ArrayExpression',
  'BinaryExpression',
  'ConditionalExpression',
  'LogicalExpression',
  'SvelteMustacheTag',
  'TemplateLiteral',
  'TSAsExpression',
]);
const NEVER_SHOWN =
  /^(Import|Export(All|Named)|TSLiteralType|TSModule|SwitchCase|SvelteStyleDirective)/;
const COMPARES = /^([=!]==|in)$/;

const nameOf = (node) => node?.name?.name ?? node?.name ?? node?.property?.name ?? node?.value;
const holds = ({ range: [start, end] }, { range: [at] }) => start <= at && at < end;
const isMessageCall = (node) =>
  node.type === 'CallExpression' && /^(t|msg)$/.test(node.callee.name);

/** What takes the text in the end: a call, an attribute, a property or anything else. */
function receiverOf(node) {
  const { parent } = node;
  const isTest = parent.test === node || COMPARES.test(parent.operator);
  if (isTest) return null;
  return HANDS_ON.has(parent.type) ? receiverOf(parent) : parent;
}

function isLoose(node, text, prose) {
  const receiver = receiverOf(node);
  if (!receiver || NEVER_SHOWN.test(receiver.type) || receiver.key === node) return false;
  if (isMessageCall(node.parent)) return false;
  const name = String(nameOf(receiver.callee ?? receiver.key ?? receiver.left));
  if (NOT_FOR_PLAYERS.has(name) || CODE.test(text)) return false;
  const isShown = SPOKEN.test(name) || receiver.children?.some((child) => holds(child, node));
  return isShown ? ANY_WORD.test(text) : prose.some((pattern) => pattern.test(text));
}

/** False at the top of a module or a component, which runs once and never hears of a new language. */
function runsAgain({ parent }) {
  if (parent.type === 'Program' || parent.type === 'SvelteScriptElement') return false;
  const isDerived = parent.callee?.name === '$derived';
  return isDerived || /Function|^Svelte/.test(parent.type) || runsAgain(parent);
}

export const noLooseText = {
  meta: {
    messages: {
      loose: 'Put {{text}} in a message, with t() or msg(). See CONTRIBUTING.md.',
      computed:
        'Write the English out in the call, where it can be found. Choose outside the call.',
      once: 'This would keep its first language. Use msg(), a function or $derived.',
    },
  },
  create(context) {
    function check(node, text, prose = [PROSE]) {
      const data = { text: JSON.stringify(text.trim().slice(0, 40)) };
      if (isLoose(node, text, prose)) context.report({ node, messageId: 'loose', data });
    }
    return {
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      SvelteLiteral: (node) => check(node, node.value, [PROSE, GLUED_WORD]),
      TemplateLiteral(node) {
        if (node.quasis.some(({ value }) => CODE.test(value.cooked))) return;
        for (const { value } of node.quasis) check(node, value.cooked, [PROSE, GLUED_WORD]);
      },
      SvelteText(node) {
        if (node.parent.type === 'SvelteStyleElement' || !ANY_WORD.test(node.value)) return;
        const data = { text: JSON.stringify(node.value.trim().slice(0, 40)) };
        context.report({ node, messageId: 'loose', data });
      },
      CallExpression(node) {
        if (!isMessageCall(node)) return;
        const [english] = node.arguments;
        const choices = [english, english.consequent, english.alternate].filter(Boolean);
        const isWritten = (choice) => /Literal|Binary/.test(choice.type);
        if (english.type !== 'Literal' && choices.some(isWritten)) {
          context.report({ node: english, messageId: 'computed' });
        }
        if (node.callee.name === 't' && !runsAgain(node))
          context.report({ node, messageId: 'once' });
      },
    };
  },
};
