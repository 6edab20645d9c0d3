import { labelKindOf, type SceneComponent, type SceneNode } from '../scene/model';
import { type ChangeFacts, type DocumentFacts, type Evidence, worseChange } from './facts';
import { type Aspect, EVIDENCE_LIMIT, type Mark, type MarkTable } from './marks';
import type { DocumentIndex } from './stored/document-index';
import { distinctCharacters } from './texts';

const BY_INTEREST: Aspect[] = ['text', 'key', 'mode', 'material', 'colour', 'style', 'shown'];

function byStrength(a: Mark, b: Mark): number {
  if (a.aspect !== b.aspect) return BY_INTEREST.indexOf(a.aspect) - BY_INTEREST.indexOf(b.aspect);
  if (a.change === b.change) return 0;
  return worseChange(a.change, b.change) === a.change ? -1 : 1;
}

export function factsOfDocument(
  table: MarkTable,
  { document, labels }: DocumentIndex,
  relocate: (evidence: Evidence) => Evidence,
): DocumentFacts {
  return {
    labels: new Map(labels.map((label) => [label, factsFrom(affecting(table, label), relocate)])),
    isRepeated: document.kind === 'prefab' && table.on(document.root, 'copies').length > 0,
  };
}

const isSameEvidence = (a: Evidence, b: Evidence): boolean =>
  a.file === b.file && a.line === b.line && a.what.en === b.what.en;

const areSame = (a: ChangeFacts, b: ChangeFacts): boolean =>
  (Object.keys(a) as (keyof ChangeFacts)[]).every((key) => key === 'evidence' || a[key] === b[key]) &&
  a.evidence.length === b.evidence.length &&
  a.evidence.every((item, at) => isSameEvidence(item, b.evidence[at]));

/** For two results of one document. */
export const haveSameFacts = (a: DocumentFacts, b: DocumentFacts): boolean =>
  a.isRepeated === b.isRepeated && [...a.labels].every(([label, facts]) => areSame(facts, b.labels.get(label)!));

function factsFrom(marks: Mark[], relocate: (evidence: Evidence) => Evidence): ChangeFacts {
  marks.sort(byStrength);
  const strongest = (aspect: Aspect): Mark | undefined => marks.find((mark) => mark.aspect === aspect);
  const alphabets = marks.filter(({ aspect }) => aspect === 'text').map(({ alphabet }) => alphabet);
  const evidence = new Set<Evidence>();
  for (const mark of marks) for (const item of mark.evidence) if (evidence.size < EVIDENCE_LIMIT) evidence.add(item);
  return {
    text: strongest('text')?.change ?? 'static',
    colour: strongest('colour')?.change ?? 'static',
    style: strongest('style')?.change ?? 'static',
    shown: strongest('shown')?.change ?? 'static',
    alphabet: alphabets.includes(undefined) ? undefined : distinctCharacters(alphabets.join('')),
    textIsKey: strongest('key') !== undefined,
    modeSetByScript: strongest('mode') !== undefined,
    materialSetByScript: strongest('material') !== undefined,
    evidence: [...evidence].map(relocate),
  };
}

/** The marks on a label, on its node and above it. */
function affecting(table: MarkTable, label: SceneComponent): Mark[] {
  const { node } = label;
  const restyling = table.on(label, 'size').concat(
    sizeMarks(table, node),
    // A renderer passes its own change of size on to its children.
    node.parent?.components.some(isRenderer) ? sizeMarks(table, node.parent) : [],
    table.on(node.component('cc.LabelOutline')),
    table.on(node.component('cc.LabelShadow')),
  );
  const marks = table
    .on(label)
    .filter(({ aspect }) => BY_INTEREST.includes(aspect))
    .concat(
      // Creator 2.x keeps the colour on the node.
      table.on(node, 'colour'),
      restyling.map((mark): Mark => ({ ...mark, aspect: 'style' })),
    );
  for (let above: SceneNode | undefined = node; above; above = above.parent) {
    for (const mark of table.on(above, 'shown')) marks.push(mark);
  }
  return marks;
}

function sizeMarks(table: MarkTable, node: SceneNode): Mark[] {
  return table.on(node, 'size').concat(table.on(node.component('cc.UITransform'), 'size'));
}

const isRenderer = (component: SceneComponent): boolean =>
  component.type === 'cc.Sprite' || labelKindOf(component) === 'label';
