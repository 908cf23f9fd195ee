// The lint rule that keeps rules and physics the same in every JavaScript engine.

/** What IEEE 754 or the language defines to the last bit. */
const EXACT = /^(sqrt|abs|min|max|sign|floor|ceil|round|trunc|fround|imul|clz32|[A-Z][A-Z\d_]*)$/;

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

export default { meta: { name: "carom" }, rules: { portable } };
