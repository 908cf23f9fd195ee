// The project's own lint rules.

/** What IEEE 754 or the language defines to the last bit. */
const EXACT = /^(sqrt|abs|min|max|sign|floor|ceil|round|trunc|fround|imul|clz32|[A-Z][A-Z\d_]*)$/;

/** Keeps rules and physics the same in every JavaScript engine. */
const portable = {
  create(context) {
    const refuse = (node, name) =>
      context.report({
        node,
        message: `${name} differs between runs or browsers. Use @carom/engine's stand-in.`,
      });
    return {
      "BinaryExpression[operator='**'], AssignmentExpression[operator='**=']": (node) => refuse(node, "**"),
      "MemberExpression[property.name=/^(toSorted|toReversed|toSpliced|findLast|findLastIndex)$/]": (node) =>
        context.report({ node, message: "SpiderMonkey 102, in which the rules are tested too, lacks this." }),
      "Identifier[name='Math']"({ parent }) {
        const name = parent.type === "MemberExpression" && !parent.computed ? parent.property.name : "*";
        if (!EXACT.test(name)) refuse(parent, `Math.${name}`);
      },
    };
  },
};

/** The attributes and props whose value a player sees or hears. */
const TEXT_PROP =
  /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|text|button|caption|badge|howTo|label|\w+Label)$/;

/** The strings that an expression is written from: `a ? "x" : \`y ${b}\`` has "x" and "y ". */
function literalsIn(node) {
  switch (node?.type) {
    case "JSXText":
    case "Literal":
      return typeof node.value === "string" ? [node.value] : [];
    case "TemplateLiteral":
      return [...node.quasis.map(({ value }) => value.cooked), ...node.expressions.flatMap(literalsIn)];
    case "JSXExpressionContainer":
      return literalsIn(node.expression);
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(literalsIn);
    case "LogicalExpression":
      return [node.left, node.right].flatMap(literalsIn);
    case "BinaryExpression":
      return node.operator === "+" ? [node.left, node.right].flatMap(literalsIn) : [];
    default:
      return [];
  }
}

/** Keeps words out of JSX, so that all of them are translated. Digits and punctuation may stay. */
const noLiteralText = {
  create(context) {
    const check = (node) => {
      if (literalsIn(node).some((text) => /\p{L}/u.test(text)))
        context.report({ node, message: "Move this text to messages/en.json, and show it with m.<key>()." });
    };
    return {
      "JSXElement, JSXFragment": ({ children }) => children.forEach(check),
      JSXAttribute: ({ name, value }) => TEXT_PROP.test(name.name) && check(value),
    };
  },
};

/** A message that is read while its module loads would stay in one language. */
const noMessageAtLoad = {
  create: (context) => ({
    "CallExpression[callee.object.name='m']"(node) {
      const ancestors = context.sourceCode.getAncestors(node);
      const hasFixedLanguage = node.arguments.length > 1;
      if (!hasFixedLanguage && !ancestors.some(({ type }) => /Function|^ClassBody$/.test(type)))
        context.report({
          node,
          message: "Call this message in a function or a getter, so that it follows the language.",
        });
    },
  }),
};

export default {
  meta: { name: "carom" },
  rules: { portable, "no-literal-text": noLiteralText, "no-message-at-load": noMessageAtLoad },
};
