import type * as t from '@babel/types';
import type { SummaryBuilder } from './builder';
import { declaredNames, readDeclaration, readStatement } from './statements';
import { keyName } from './types';

export function readImport(b: SummaryBuilder, { specifiers, source }: t.ImportDeclaration): void {
  for (const specifier of specifiers) {
    const whole = specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*';
    const name = specifier.type === 'ImportSpecifier' ? keyName(specifier.imported)! : whole;
    b.declare(specifier.local.name).imported = { from: b.module(source.value), name };
  }
}

export function readExport(b: SummaryBuilder, node: t.ExportDeclaration): void {
  if (node.type === 'ExportAllDeclaration') return void b.script.reexports.push(b.module(node.source.value));
  if (node.type === 'ExportDefaultDeclaration') return b.export('default', readDeclaration(b, node.declaration));

  readStatement(b, node.declaration);
  for (const name of declaredNames(node.declaration)) b.export(name, b.lookUp(name));
  for (const specifier of node.specifiers) {
    const local = specifier.type === 'ExportSpecifier' ? keyName(specifier.local)! : '*';
    b.export(keyName(specifier.exported)!, node.source ? b.importOf(node.source.value, local) : b.lookUp(local));
  }
}
