import type { Node } from '@babel/types';
import { literal } from '../texts';
import { lineOf, type SummaryBuilder } from './builder';
import { readExpression } from './expressions';
import { either, isEngineModule, element, member, nameOf, type Store, type Term, textTerm } from './terms';
import { keyName, readType } from './types';

export function namesIn(pattern: Node | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'RestElement' ? part : part.value));
    default:
      return [];
  }
}

/** Gives a value to the left side of an assignment or declaration. Returns the store, if that is a property. */
export function assignTo(b: SummaryBuilder, target: Node, value: Term): Store | undefined {
  switch (target.type) {
    case 'Identifier': {
      const variable = b.lookUp(target.name);
      variable.type ??= readType(b, target.typeAnnotation);
      if (variable.owner) b.assign(variable, value);
      else b.store(b.lookUp('globalThis'), target.name, value, lineOf(target));
      return undefined;
    }
    case 'MemberExpression':
      return assignMember(b, readExpression(b, target), value, lineOf(target.property));
    case 'AssignmentPattern':
      return assignTo(b, target.left, either(value, readExpression(b, target.right)));
    case 'RestElement':
      return assignTo(b, target.argument, value);
    case 'ArrayPattern':
      target.elements.forEach((part, position) => {
        if (part) assignTo(b, part, part.type === 'RestElement' ? value : element(value, textTerm(literal(position))));
      });
      return undefined;
    case 'ObjectPattern':
      for (const part of target.properties) {
        if (part.type === 'RestElement') assignTo(b, part, value);
        else assignTo(b, part.value, propertyOf(b, value, part.key, part.computed));
      }
      return undefined;
    case 'TSAsExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
      return assignTo(b, target.expression, value);
    default:
      return undefined;
  }
}

/** Whether it is a global, a part of the engine or a member of those, as it stands or through an alias. */
function isGlobal(term: Term, depth = 0): boolean {
  if (term.kind === 'member' || term.kind === 'typed') return isGlobal(term.of, depth);
  if (term.kind !== 'variable') return false;
  if (!term.owner || (term.imported && isEngineModule(term.imported.from))) return true;
  return depth < 2 && term.values.length === 1 && isGlobal(term.values[0], depth + 1);
}

export function propertyOf(b: SummaryBuilder, of: Term, key: Node, isComputed: boolean): Term {
  const name = key.type === 'NumericLiteral' ? undefined : keyName(key, isComputed);
  if (name !== undefined && isGlobal(of)) b.script.globals.add(name);
  return name === undefined ? element(of, readExpression(b, key)) : member(of, name);
}

export function assignMember(b: SummaryBuilder, place: Term, value: Term, at: number): Store | undefined {
  if (place.kind === 'element') {
    b.addTo(place.of, b.list([value], place.key), at);
    return Object.assign(b.store(place.of, '', value, at), { key: place.key });
  }
  if (place.kind !== 'member') return undefined;
  if (nameOf(place.of) === 'exports') b.export(place.name, value);
  if (nameOf(place.of) === 'module' && place.name === 'exports') b.export('default', value);
  return b.store(place.of, place.name, value, at);
}
