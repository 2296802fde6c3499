/** @typedef {{ type: string, parent?: AstNode, test?: AstNode, operator?: string, name?: { name?: string }, openingElement?: AstNode }} AstNode */

const SPOKEN_ATTRIBUTE =
  /^(alt|title|placeholder|label|description|aria-(label|description|placeholder|roledescription|valuetext))$/;
const PASSES_VALUE_ON = /^(ConditionalExpression|JSXExpressionContainer|LogicalExpression|TemplateLiteral)$/;
const PRODUCT_NAME = 'Porchlight';

/**
 * @param {AstNode | undefined} node
 * @returns {boolean}
 */
function isInsideMessage(node) {
  if (!node) return false;
  const tag = node.openingElement?.name?.name ?? '';
  return /^(Trans|Plural|Select|SelectOrdinal)$/.test(tag) || isInsideMessage(node.parent);
}

/**
 * @param {AstNode} node
 * @returns {boolean}
 */
function isShownAsWritten(node) {
  const { parent } = node;
  if (!parent || parent.test === node) return false;
  if (parent.type === 'JSXElement' || parent.type === 'JSXFragment') return !isInsideMessage(parent);
  if (parent.type === 'JSXAttribute') return SPOKEN_ATTRIBUTE.test(parent.name?.name ?? '');
  return (PASSES_VALUE_ON.test(parent.type) || parent.operator === '+') && isShownAsWritten(parent);
}

/**
 * Stands in for Lingui's `no-unlocalized-strings`, which reports class names and ids, and misses
 * `title` on HTML elements and every attribute inside <Trans>.
 * @type {import('eslint').Rule.RuleModule}
 */
const translatedText = {
  meta: { type: 'problem', messages: { untranslated: 'A parent reads or hears this: use <Trans> or t``.' } },
  create(context) {
    /** @param {import('eslint').Rule.Node & { value?: unknown }} node */
    const check = (node) => {
      const text =
        node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.raw).join('') : node.value;
      const hasWords = typeof text === 'string' && /\p{L}/u.test(text.replace(PRODUCT_NAME, ''));
      if (hasWords && isShownAsWritten(/** @type {AstNode} */ (node))) {
        context.report({ node, messageId: 'untranslated' });
      }
    };
    return { 'JSXText, Literal, TemplateLiteral': check };
  },
};

/** @type {import('eslint').Linter.Config} */
export const textRules = {
  plugins: { porchlight: { rules: { 'translated-text': translatedText } } },
  rules: { 'porchlight/translated-text': 'error' },
};
