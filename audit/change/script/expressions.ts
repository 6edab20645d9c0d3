import type * as t from '@babel/types';
import { appended } from '../../lists';
import { literal } from '../texts';
import { lineOf, type SummaryBuilder } from './builder';
import { readCall } from './calls';
import { readClass } from './classes';
import { readFunction } from './functions';
import { BOOLEAN, combineTests, readComparison } from './guards';
import { assignMember, assignTo, propertyOf } from './patterns';
import { either, element, NOTHING, type ObjectTerm, type Term, textTerm, UNKNOWN } from './terms';
import { keyName, NUMBER_TERM, readType } from './types';

const PAUSE = /sleep|delay|wait|frame|tick|time|constructor/i;
const EMPTY_TEXT = textTerm('');

export function readExpression(b: SummaryBuilder, node: t.Node): Term {
  switch (node.type) {
    case 'Identifier': {
      if (node.name === 'undefined') return NOTHING;
      if (node.name === 'arguments') return UNKNOWN;
      const variable = b.lookUp(node.name);
      return b.narrowed.get(variable) ?? variable;
    }
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return propertyOf(b, readExpression(b, node.object), node.property, node.computed);
    case 'ThisExpression':
      return b.self;
    case 'Super':
      return { kind: 'super', fn: b.thisOwner };
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return readCall(b, node);
    case 'StringLiteral':
    case 'NumericLiteral':
      return textTerm(literal(node.value));
    case 'BooleanLiteral':
      return textTerm(String(node.value));
    case 'NullLiteral':
      return NOTHING;
    case 'TemplateLiteral': {
      const parts = node.quasis.flatMap(({ value }, position) => [
        textTerm(literal(value.cooked ?? '')),
        ...node.expressions.slice(position, position + 1).map((part) => readExpression(b, part)),
      ]);
      return parts.length === 1 ? parts[0] : { kind: 'sum', parts: [EMPTY_TEXT, ...parts] };
    }
    case 'TaggedTemplateExpression':
      return b.call(readExpression(b, node.tag), [UNKNOWN, ...readAll(b, node.quasi.expressions)], lineOf(node));
    case 'BinaryExpression':
      return readBinary(b, node);
    case 'LogicalExpression': {
      const left = readExpression(b, node.left);
      const right = b.assuming(left, node.operator === '&&', () => readExpression(b, node.right));
      return combineTests(b, node.operator, left, right);
    }
    case 'ConditionalExpression': {
      const test = readExpression(b, node.test);
      return either(
        b.assuming(test, true, () => readExpression(b, node.consequent)),
        b.assuming(test, false, () => readExpression(b, node.alternate)),
      );
    }
    case 'UnaryExpression': {
      const operand = readExpression(b, node.argument);
      if (node.operator === '!') return combineTests(b, '!', operand, BOOLEAN);
      return node.operator === 'void' ? NOTHING : '+-~'.includes(node.operator) ? NUMBER_TERM : UNKNOWN;
    }
    case 'UpdateExpression':
      assignTo(b, node.argument, NUMBER_TERM);
      return NUMBER_TERM;
    case 'AssignmentExpression':
      return readAssignment(b, node);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return readFunction(b, node, '');
    case 'ClassExpression':
      return readClass(b, node);
    case 'ObjectExpression':
      return readObject(b, node);
    case 'ArrayExpression':
      return b.list(readAll(b, node.elements));
    case 'SpreadElement':
      return element(readExpression(b, node.argument));
    case 'SequenceExpression':
      return readAll(b, node.expressions).pop()!;
    case 'AwaitExpression':
    case 'YieldExpression': {
      const operand = node.argument ? readExpression(b, node.argument) : NOTHING;
      // A loop that awaits anything but a pause is loading or paging, and ends.
      if (b.loop && (operand.kind !== 'call' || PAUSE.test(operand.name))) b.loop.pauses = true;
      if (node.type === 'AwaitExpression') return operand;
      b.fn.returns = appended(b.fn.returns, node.delegate ? operand : b.list([operand]));
      return UNKNOWN;
    }
    case 'TSAsExpression':
    case 'TSTypeAssertion': {
      const of = readExpression(b, node.expression);
      const type = readType(b, node.typeAnnotation);
      return type ? { kind: 'typed', of, type } : of;
    }
    case 'TSNonNullExpression':
    case 'TSSatisfiesExpression':
    case 'TSInstantiationExpression':
      return readExpression(b, node.expression);
    default:
      return UNKNOWN;
  }
}

export const readAll = (b: SummaryBuilder, nodes: (t.Node | null)[]): Term[] =>
  nodes.map((node) => (node ? readExpression(b, node) : NOTHING));

function readBinary(b: SummaryBuilder, node: t.BinaryExpression): Term {
  const left = readExpression(b, node.left);
  const right = readExpression(b, node.right);
  if (node.operator !== '+') {
    return /^([=!]==?|[<>]=?|in|instanceof)$/.test(node.operator)
      ? readComparison(b, node.operator, left, right)
      : NUMBER_TERM;
  }
  if (left.kind !== 'sum' || node.left.type !== 'BinaryExpression') return { kind: 'sum', parts: [left, right] };
  left.parts.push(right);
  return left;
}

function readAssignment(b: SummaryBuilder, { left, operator, right }: t.AssignmentExpression): Term {
  const operand = readExpression(b, right);
  if (operator === '=') {
    assignTo(b, left, operand);
    // The left side keeps its name, so that `(this.rows = []).push(row)` reaches it.
    return operand.kind === 'list' && left.type === 'MemberExpression' ? readExpression(b, left) : operand;
  }
  const before = readExpression(b, left);
  const isLogical = ['||=', '&&=', '??='].includes(operator);
  const value: Term = operator === '+=' ? { kind: 'mix', parts: [before, operand] } : isLogical ? operand : NUMBER_TERM;
  const store =
    left.type === 'MemberExpression' ? assignMember(b, before, value, lineOf(left.property)) : assignTo(b, left, value);
  if (store && operator === '+=') store.appended = operand;
  return before;
}

export function readObject(b: SummaryBuilder, node: t.ObjectExpression): ObjectTerm {
  const object = b.object();
  for (const part of node.properties) {
    if (part.type === 'SpreadElement') {
      object.others.push(readExpression(b, part.argument));
      continue;
    }
    const name = keyName(part.key, part.computed);
    const source = part.type === 'ObjectMethod' ? part : part.value;
    const isMethod = source.type === 'ObjectMethod' || source.type === 'FunctionExpression';
    const value = isMethod ? readFunction(b, source, name ?? '', object) : readExpression(b, source);
    if (value.kind === 'function') value.name ||= name ?? '';
    if (name === undefined) object.others.push(b.list([value], readExpression(b, part.key)));
    else {
      const accessor = object.fields.get(name);
      object.fields.set(name, accessor ? either(accessor, value) : value);
      b.use(value, name);
    }
  }
  b.script.objects.push(object);
  return object;
}
