import type * as t from '@babel/types';
import { appended } from '../../lists';
import { lineOf, type SummaryBuilder } from './builder';
import { readExpression } from './expressions';
import { assignTo, namesIn } from './patterns';
import { readStatements } from './statements';
import type { Fn, Variable } from './terms';
import { readType } from './types';

export function readFunction(b: SummaryBuilder, node: t.Function, name: string, home?: Fn['home']): Fn {
  const fn = b.newFunction(name, lineOf(node));
  fn.home = home;
  fn.returnType = readType(b, node.returnType);
  if ('kind' in node && (node.kind === 'get' || node.kind === 'set')) fn.accessor = node.kind;
  b.inFunction(fn, node.type !== 'ArrowFunctionExpression', () => {
    if (node.type === 'FunctionExpression' && node.id) b.assign(b.declare(node.id.name), fn);
    fn.parameters = node.params
      .filter((parameter) => parameter.type !== 'Identifier' || parameter.name !== 'this')
      .map((parameter, position) => readParameter(b, parameter, position));
    if (node.body.type === 'BlockStatement') readStatements(b, node.body.body);
    else readReturn(b, node.body);
  });
  return fn;
}

export function readReturn(b: SummaryBuilder, node: t.Node): void {
  const value = readExpression(b, node);
  b.fn.returns = appended(b.fn.returns, value);
  if (value.kind === 'function') b.use(value, b.fn);
}

function readParameter(b: SummaryBuilder, node: t.Node, position: number): Variable {
  if (node.type === 'TSParameterProperty') {
    const variable = readParameter(b, node.parameter, position);
    b.store({ kind: 'this', fn: b.fn }, variable.name, variable, lineOf(node));
    return variable;
  }
  const pattern = node.type === 'AssignmentPattern' ? node.left : node.type === 'RestElement' ? node.argument : node;
  const variable = b.declare(pattern.type === 'Identifier' ? pattern.name : `#${position}`);
  const annotated = node.type === 'RestElement' ? node : pattern;
  variable.position = position;
  variable.isRest = node.type === 'RestElement';
  variable.type = readType(b, 'typeAnnotation' in annotated ? annotated.typeAnnotation : undefined);
  if (node.type === 'AssignmentPattern') b.assign(variable, readExpression(b, node.right));
  if (pattern.type !== 'Identifier') {
    for (const name of namesIn(pattern)) b.declare(name);
    assignTo(b, pattern, variable);
  }
  return variable;
}
