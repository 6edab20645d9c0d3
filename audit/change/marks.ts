import type { Change, Evidence } from './facts';
import { appended, NONE } from '../lists';

export type Aspect = 'text' | 'colour' | 'style' | 'size' | 'shown' | 'mode' | 'material' | 'key' | 'copies';

/** One thing that is done to a node or component. What it means for a label depends on where it lies. */
export interface Mark {
  aspect: Aspect;
  change: Change;
  /** The characters that a text mark can bring; absent when they are open-ended. */
  alphabet?: string;
  /** The write itself, then what leads to it. */
  evidence: Evidence[];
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
  (['text', 'colour', 'style', 'shown'] as const).map((aspect) => ({
    aspect,
    change: 'unknown',
    evidence: [evidence],
  }));

export const EVIDENCE_LIMIT = 8;

function isCovered(mark: Mark, others: Mark[]): boolean {
  for (const { aspect, change, alphabet } of others) {
    if (aspect === mark.aspect && change === mark.change && (alphabet === undefined || alphabet === mark.alphabet))
      return true;
  }
  return false;
}

/** Marks, by what they lie on. */
export class MarkTable<T = unknown> {
  private readonly marks = new Map<T, Mark[]>();

  /** It starts with the marks of `base`, which it leaves as it is. Iterating gives only the targets added to since. */
  constructor(private readonly base?: MarkTable<T>) {}

  /** Keeps the list of an object short: a mark that says nothing new is dropped once there is enough evidence. */
  readonly add = (target: T, mark: Mark): void => {
    if (!target) return;
    const marks: Mark[] = this.marks.get(target) ?? this.base?.on(target).slice() ?? NONE;
    if ((mark.aspect === 'text' && marks.length < EVIDENCE_LIMIT) || !isCovered(mark, marks)) {
      this.marks.set(target, appended(marks, mark));
    }
  };

  on(target: T, aspect?: Aspect): Mark[] {
    const marks = this.marks.get(target) ?? this.base?.on(target) ?? NONE;
    return aspect && marks.length > 0 ? marks.filter((mark) => mark.aspect === aspect) : marks;
  }

  /** Hands the marks of a target to the object that replaces it. */
  move(from: T, to: T): void {
    const marks = this.marks.get(from);
    if (marks && this.marks.delete(from)) this.marks.set(to, marks);
  }

  [Symbol.iterator](): Iterator<[T, Mark[]]> {
    return this.marks.entries();
  }
}
