// Bundlers drop unused functions, but no unused methods.

import { parseAst } from "rolldown/parseAst";

/** @typedef {{ type?: string, start: number, end: number, name?: string, value?: unknown } & Record<string, unknown>} Node */
/** @typedef {{ name: string, node: Node, mentions: Set<string> }} Method */

/** @param {unknown} value */
const asNode = (value) => /** @type {Node | undefined} */ (value);

/**
 * The name that a method in a class, or `this.name = function () {}`, defines.
 * @param {Node} node
 */
function methodDefinedBy(node) {
  if (node.type === "MethodDefinition" && node.kind === "method" && !node.computed)
    return asNode(node.key)?.name;
  const assignment = node.type === "ExpressionStatement" ? asNode(node.expression) : undefined;
  const target = asNode(assignment?.left);
  const isOwnFunction =
    asNode(assignment?.right)?.type === "FunctionExpression" &&
    asNode(target?.object)?.type === "ThisExpression" &&
    !target?.computed;
  return isOwnFunction ? asNode(target?.property)?.name : undefined;
}

/**
 * Notes each property name and string below a node: in its own `mentions`, or in its method's.
 * @param {Node} node
 * @param {Set<string>} mentions
 * @param {Method[]} methods
 */
function survey(node, mentions, methods) {
  const name = methodDefinedBy(node);
  const own = name === undefined ? mentions : /** @type {Set<string>} */ (new Set());
  if (name !== undefined) methods.push({ name, node, mentions: own });
  const named = asNode(node.type === "Property" ? node.key : node.property)?.name ?? node.value;
  if (typeof named === "string") own.add(named);
  for (const child of Object.values(node).flat()) {
    if (typeof child === "object" && child !== null)
      survey(/** @type {Node} */ (child), own, methods);
  }
}

/**
 * Removes the methods whose names no code that can run mentions.
 * @param {string} code Of a whole module, none of whose methods is called by a computed name.
 * @param {string[]} calledFromOutside
 */
export function withoutUnusedMethods(code, calledFromOutside) {
  const used = new Set(calledFromOutside);
  /** @type {Method[]} */
  const methods = [];
  survey(/** @type {Node} */ (/** @type {unknown} */ (parseAst(code))), used, methods);
  // A set's loop also visits what is added to it on the way.
  for (const name of used) {
    for (const method of methods.filter((each) => each.name === name))
      for (const mention of method.mentions) used.add(mention);
  }
  let [kept, from] = ["", 0];
  for (const { name, node } of methods) {
    if (used.has(name) || node.start < from) continue;
    kept += `${code.slice(from, node.start)};`;
    from = node.end;
  }
  return kept + code.slice(from);
}
