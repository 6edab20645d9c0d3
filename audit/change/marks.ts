import { labelKindOf, type SceneComponent, type SceneNode } from '../scene/model';
import { type Change, type ChangeFacts, type Evidence, worseChange } from './facts';

export type Aspect = 'text' | 'colour' | 'style' | 'size' | 'shown' | 'mode' | 'material' | 'key' | 'copies';

/** One thing that is done to a node or component. What it means for a label depends on where it lies. */
export interface Mark {
  aspect: Aspect;
  change: Change;
  /** The characters that a text mark can bring; absent when they are open-ended. */
  alphabet?: string;
  evidence: Evidence;
}

export type AddMark = (target: unknown, mark: Mark) => void;

const PROPERTIES: Partial<Record<Aspect, string>> = {
  text: 'string _string',
  colour: 'color fontColor',
  style:
    'fontSize lineHeight font fontFamily useSystemFont overflow enableWrapText horizontalAlign verticalAlign ' +
    'spacingX maxWidth isBold isItalic isUnderline underlineHeight enableBold enableItalic enableUnderline ' +
    'enableOutline outlineColor outlineWidth enableShadow shadowColor shadowOffset shadowBlur blur offset',
  size: 'contentSize width height anchorPoint anchorX anchorY',
  shown: 'active enabled',
  mode: 'cacheMode',
  material: 'customMaterial material sharedMaterials',
};

/** The engine properties whose change can redraw a label. */
export const ASPECT_OF_PROPERTY = new Map(
  Object.entries(PROPERTIES).flatMap(([aspect, names]) => names.split(' ').map((name) => [name, aspect as Aspect])),
);

/** What is in doubt when a label is in the hands of code that cannot be read. */
export const doubtMarks = (evidence: Evidence): Mark[] =>
  (['text', 'colour', 'style', 'shown'] as const).map((aspect) => ({ aspect, change: 'unknown', evidence }));

export const distinctCharacters = (text: string): string => [...new Set(text)].sort().join('');

const EVIDENCE_LIMIT = 8;
const BY_INTEREST: Aspect[] = ['text', 'key', 'mode', 'material', 'colour', 'style', 'shown'];

function byStrength(a: Mark, b: Mark): number {
  if (a.aspect !== b.aspect) return BY_INTEREST.indexOf(a.aspect) - BY_INTEREST.indexOf(b.aspect);
  if (a.change === b.change) return 0;
  return worseChange(a.change, b.change) === a.change ? -1 : 1;
}

/** All marks of a project, by the object that they lie on. */
export class MarkTable {
  private readonly marks = new Map<unknown, Mark[]>();

  /** Keeps the list of an object short: a mark that says nothing new is dropped once there is enough evidence. */
  readonly add: AddMark = (target, mark) => {
    const marks = this.marks.get(target);
    if (!marks) return void this.marks.set(target, [mark]);
    const covers = ({ aspect, change, alphabet }: Mark): boolean =>
      aspect === mark.aspect && change === mark.change && (alphabet === undefined || alphabet === mark.alphabet);
    if ((mark.aspect === 'text' && marks.length < EVIDENCE_LIMIT) || !marks.some(covers)) marks.push(mark);
  };

  on(target: unknown, ...aspects: Aspect[]): Mark[] {
    const marks = this.marks.get(target) ?? [];
    return aspects.length > 0 ? marks.filter(({ aspect }) => aspects.includes(aspect)) : marks;
  }

  factsOf(label: SceneComponent): ChangeFacts {
    const marks = this.affecting(label).sort(byStrength);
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
      evidence: [...new Set(marks.map(({ evidence }) => evidence))].slice(0, EVIDENCE_LIMIT),
    };
  }

  private affecting(label: SceneComponent): Mark[] {
    const { node } = label;
    const restyling = [
      ...this.on(label, 'size'),
      ...this.sizeMarks(node),
      // A renderer passes its own change of size on to its children.
      ...(node.parent?.components.some(isRenderer) ? this.sizeMarks(node.parent) : []),
      ...this.on(node.component('cc.LabelOutline')),
      ...this.on(node.component('cc.LabelShadow')),
    ];
    const marks = [
      ...this.on(label, ...BY_INTEREST),
      // Creator 2.x keeps the colour on the node.
      ...this.on(node, 'colour'),
      ...restyling.map((mark): Mark => ({ ...mark, aspect: 'style' })),
    ];
    for (let above: SceneNode | undefined = node; above; above = above.parent) {
      if (this.marks.has(above)) marks.push(...this.on(above, 'shown'));
    }
    return marks;
  }

  private sizeMarks(node: SceneNode): Mark[] {
    return [...this.on(node, 'size'), ...this.on(node.component('cc.UITransform'), 'size')];
  }
}

const isRenderer = (component: SceneComponent): boolean =>
  component.type === 'cc.Sprite' || labelKindOf(component) === 'label';
