import type * as t from '@babel/types';
import type { SummaryBuilder } from './builder';
import { readClass } from './classes';
import { readExpression } from './expressions';
import { readFunction, readReturn } from './functions';
import { readComparison } from './guards';
import { readExport, readImport } from './modules';
import { assignTo, namesIn } from './patterns';
import { element, KEYS, member, NOTHING, type Term, UNKNOWN } from './terms';
import { keyName, NUMBER_TERM, readType } from './types';

export function declaredNames(node: t.Node | null | undefined): string[] {
  if (node?.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => namesIn(id));
  return node && 'id' in node && node.id?.type === 'Identifier' ? [node.id.name] : [];
}

/** Declares names ahead of their statements, since functions may use what is declared after them. */
function hoist(b: SummaryBuilder, node: t.Node): void {
  if (node.type === 'ImportDeclaration') return readImport(b, node);
  const declaration = 'declaration' in node ? node.declaration : node;
  if (!declaration || ('declare' in declaration && declaration.declare)) return;
  const isVar = declaration.type === 'VariableDeclaration' && declaration.kind === 'var';
  for (const name of declaredNames(declaration)) b.declare(name, isVar);
}

export function readStatements(b: SummaryBuilder, nodes: t.Statement[]): void {
  for (const node of nodes) if (node.type !== 'ExpressionStatement') hoist(b, node);
  const readFrom = (start: number): void => {
    for (let position = start; position < nodes.length; position++) {
      const failedTest = readStatement(b, nodes[position]);
      if (failedTest && b.guards.get(failedTest)?.when === false) {
        return b.assuming(failedTest, false, () => readFrom(position + 1));
      }
    }
  };
  readFrom(0);
}

function exits(node: t.Statement | undefined): boolean {
  if (node?.type === 'BlockStatement') return exits(node.body[node.body.length - 1]);
  return node !== undefined && /^(Return|Continue|Break|Throw)Statement$/.test(node.type);
}

/** Returns the test of an `if` that leaves the block, which is false for the statements after it. */
export function readStatement(b: SummaryBuilder, node: t.Node | null | undefined): Term | undefined {
  if (!node) return undefined;
  switch (node.type) {
    case 'ExpressionStatement':
      readExpression(b, node.expression);
      break;
    case 'VariableDeclaration':
      for (const { id, init } of node.declare ? [] : node.declarations) {
        const value = init ? readExpression(b, init) : NOTHING;
        if (value.kind === 'function' && id.type === 'Identifier') value.name ||= id.name;
        assignTo(b, id, value);
      }
      break;
    case 'IfStatement': {
      const test = readExpression(b, node.test);
      b.assuming(test, true, () => readNested(b, node.consequent));
      b.assuming(test, false, () => readNested(b, node.alternate));
      return exits(node.consequent) ? test : undefined;
    }
    case 'BlockStatement':
      b.inBlock(() => readStatements(b, node.body));
      break;
    case 'ReturnStatement':
      if (node.argument) readReturn(b, node.argument);
      break;
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      b.inLoop(() => {
        const head = node.type === 'ForStatement' ? [node.init, node.test, node.update] : [node.test];
        for (const part of [...head, node.body]) readNested(b, part);
      });
      break;
    case 'ForOfStatement':
    case 'ForInStatement': {
      const source = readExpression(b, node.right);
      b.inLoop(() => {
        hoist(b, node.left);
        const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0].id : node.left;
        assignTo(b, target, element(node.type === 'ForOfStatement' ? source : member(source, KEYS)));
        readNested(b, node.body);
      });
      break;
    }
    case 'SwitchStatement':
      readSwitch(b, node);
      break;
    case 'TryStatement':
      readStatement(b, node.block);
      b.inBlock(() => {
        for (const name of namesIn(node.handler?.param ?? null)) b.assign(b.declare(name), UNKNOWN);
        readStatement(b, node.handler?.body);
      });
      readStatement(b, node.finalizer);
      break;
    case 'LabeledStatement':
    case 'WithStatement':
      readNested(b, node.body);
      break;
    case 'ThrowStatement':
      readExpression(b, node.argument);
      break;
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
    case 'ExportAllDeclaration':
      readExport(b, node);
      break;
    default:
      readDeclaration(b, node);
  }
  return undefined;
}

function readNested(b: SummaryBuilder, node: t.Node | null | undefined): void {
  if (node?.type === 'VariableDeclaration') hoist(b, node);
  readStatement(b, node);
}

function readSwitch(b: SummaryBuilder, { discriminant, cases }: t.SwitchStatement): void {
  const subject = readExpression(b, discriminant);
  b.inBlock(() => {
    cases.forEach(({ test, consequent }, position) => {
      const isFallenInto = position > 0 && !exits(cases[position - 1].consequent.slice(-1)[0]);
      const value = test ? readExpression(b, test) : undefined;
      const matches = value && !isFallenInto ? readComparison(b, '===', subject, value) : UNKNOWN;
      b.assuming(matches, true, () => readStatements(b, consequent));
    });
  });
}

/** Reads a named declaration and binds its name, or else an expression. */
export function readDeclaration(b: SummaryBuilder, node: t.Node): Term {
  const [name] = declaredNames(node);
  const value = declaredValue(b, node, name ?? '');
  if (name && value !== NOTHING) b.assign(b.lookUp(name), value);
  return value;
}

function declaredValue(b: SummaryBuilder, node: t.Node, name: string): Term {
  if ('declare' in node && node.declare) return NOTHING;
  switch (node.type) {
    case 'FunctionDeclaration':
      return readFunction(b, node, name);
    case 'ClassDeclaration':
      return readClass(b, node);
    case 'TSDeclareFunction':
      return NOTHING;
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
      b.lookUp(name).definition = readType(b, 'body' in node ? node.body : node.typeAnnotation) ?? UNKNOWN;
      return NOTHING;
    case 'TSEnumDeclaration': {
      const object = b.object();
      for (const { id, initializer } of node.members) {
        object.fields.set(keyName(id)!, initializer ? readExpression(b, initializer) : NUMBER_TERM);
      }
      // A numeric enum also maps its values back to their names.
      object.others.push(b.list([element(member(object, KEYS))], NUMBER_TERM));
      return object;
    }
    case 'TSModuleDeclaration': {
      const object = b.object();
      const outerExports = b.script.exports;
      b.script.exports = object.fields;
      const { body } = node;
      if (body?.type === 'TSModuleBlock') b.inBlock(() => readStatements(b, body.body));
      else if (body) b.export(keyName(body.id)!, declaredValue(b, body, ''));
      b.script.exports = outerExports;
      return object;
    }
    default:
      return readExpression(b, node);
  }
}
