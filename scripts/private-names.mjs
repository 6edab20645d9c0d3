import { dirname, relative } from 'node:path';
import ts from 'typescript';

/** The property that a node reads, writes or declares, as its name and symbol. Undefined for any other node. */
function propertyAt(node, checker) {
  const within = (type, name) => [name.text, type?.getNonNullableType().getProperty(name.text)];
  if (ts.isPropertyAccessExpression(node) || ts.isTypeElement(node))
    return node.name && [node.name.text, checker.getSymbolAtLocation(node.name)];
  if (ts.isObjectBindingPattern(node.parent))
    return within(checker.getTypeAtLocation(node.parent), node.propertyName ?? node.name);
  if (ts.isObjectLiteralExpression(node.parent) && node.name)
    return within(checker.getContextualType(node.parent), node.name);
  return ts.isStringLiteral(node) ? [node.text] : undefined;
}

/**
 * The property names that can be shortened in a TypeScript project: those that `publicFiles` never use, and whose every
 * use is of a member of one of its classes, or of an interface in a file that `ownsInterfaces`.
 */
export function privateNames(configPath, { publicFiles, ownsInterfaces }) {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(configPath, {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const pathOf = (node) => relative(dirname(configPath), node.getSourceFile().fileName).replaceAll('\\', '/');
  const isInside = (node) => !node.getSourceFile().isDeclarationFile && !publicFiles.includes(pathOf(node));
  const isPrivate = ({ parent }) =>
    isInside(parent) &&
    (ts.isClassLike(parent) ||
      ts.isConstructorDeclaration(parent) ||
      (ts.isInterfaceDeclaration(parent) && ownsInterfaces(pathOf(parent))));
  const verdicts = new Map();
  const visit = (node) => {
    const [name, symbol] = propertyAt(node, checker) ?? [];
    if (name && verdicts.get(name) !== false)
      verdicts.set(name, isInside(node) && !!symbol?.declarations?.every(isPrivate));
    ts.forEachChild(node, visit);
  };
  for (const file of fileNames) ts.forEachChild(program.getSourceFile(file), visit);
  return [...verdicts.keys()].filter((name) => verdicts.get(name));
}
