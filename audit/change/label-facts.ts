import { labelKindOf, type SceneComponent, type SceneNode } from '../scene/model';
import { type ChangeFacts, type Evidence, worseChange } from './facts';
import { type Aspect, EVIDENCE_LIMIT, type Mark, type MarkTable } from './marks';
import { distinctCharacters } from './texts';

const BY_INTEREST: Aspect[] = ['text', 'key', 'mode', 'material', 'colour', 'style', 'shown'];

function byStrength(a: Mark, b: Mark): number {
  if (a.aspect !== b.aspect) return BY_INTEREST.indexOf(a.aspect) - BY_INTEREST.indexOf(b.aspect);
  if (a.change === b.change) return 0;
  return worseChange(a.change, b.change) === a.change ? -1 : 1;
}

/** Sums up the marks on a label, on its node and above it. */
export function factsOf(
  table: MarkTable,
  label: SceneComponent,
  relocate: (evidence: Evidence) => Evidence,
): ChangeFacts {
  const marks = affecting(table, label).sort(byStrength);
  const strongest = (aspect: Aspect): Mark | undefined => marks.find((mark) => mark.aspect === aspect);
  const alphabets = marks.filter(({ aspect }) => aspect === 'text').map(({ alphabet }) => alphabet);
  return {
    text: strongest('text')?.change ?? 'static',
    colour: strongest('colour')?.change ?? 'static',
    style: strongest('style')?.change ?? 'static',
    shown: strongest('shown')?.change ?? 'static',
    alphabet: alphabets.includes(undefined) ? undefined : distinctCharacters(alphabets.join('')),
    textIsKey: strongest('key') !== undefined,
    modeSetByScript: strongest('mode') !== undefined,
    materialSetByScript: strongest('material') !== undefined,
    evidence: [...new Set(marks.flatMap(({ evidence }) => evidence))].slice(0, EVIDENCE_LIMIT).map(relocate),
  };
}

function affecting(table: MarkTable, label: SceneComponent): Mark[] {
  const { node } = label;
  const restyling = [
    ...table.on(label, 'size'),
    ...sizeMarks(table, node),
    // A renderer passes its own change of size on to its children.
    ...(node.parent?.components.some(isRenderer) ? sizeMarks(table, node.parent) : []),
    ...table.on(node.component('cc.LabelOutline')),
    ...table.on(node.component('cc.LabelShadow')),
  ];
  const marks = [
    ...table.on(label, ...BY_INTEREST),
    // Creator 2.x keeps the colour on the node.
    ...table.on(node, 'colour'),
    ...restyling.map((mark): Mark => ({ ...mark, aspect: 'style' })),
  ];
  for (let above: SceneNode | undefined = node; above; above = above.parent) {
    marks.push(...table.on(above, 'shown'));
  }
  return marks;
}

function sizeMarks(table: MarkTable, node: SceneNode): Mark[] {
  return [...table.on(node, 'size'), ...table.on(node.component('cc.UITransform'), 'size')];
}

const isRenderer = (component: SceneComponent): boolean =>
  component.type === 'cc.Sprite' || labelKindOf(component) === 'label';
