import { type Box, overlaps, partOf, union } from './geometry';
import type { CostModel, ModeOf } from './model';
import { inkShare } from './sizes';
import type { LabelStep, SpriteStep, Step } from './steps';

/** Held labels that can be one draw call. */
interface Group {
  batch: unknown;
  labels: LabelStep[];
  boxes: Box[];
  area: Box;
}

const touches = ({ area, boxes }: Group, box: Box): boolean =>
  overlaps(area, box) && boxes.some((each) => overlaps(each, box));

/** A label joins the lowest group of its batch that leaves it above all that it overlaps. */
function hold(groups: Group[], label: LabelStep, box: Box, batch: unknown): void {
  let chosen: Group | undefined;
  for (let rank = groups.length - 1; rank >= 0; rank--) {
    if (groups[rank].batch === batch) chosen = groups[rank];
    if (rank > 0 && touches(groups[rank], box)) break;
  }
  if (!chosen) return void groups.push({ batch, labels: [label], boxes: [box], area: box });
  chosen.labels.push(label);
  chosen.boxes.push(box);
  chosen.area = union(chosen.area, box);
}

/** The order in which our runtime draws: labels wait for each other for as long as nothing could tell. */
export function heldBackOrder(steps: Step[], model: CostModel, modeOf: ModeOf): Step[] {
  const order: Step[] = [];
  let groups: Group[] = [];
  /** The sprite batch that text can join. `start` is its place in `order`, as long as all held text came before it. */
  let open: { batch: unknown; start?: number } | undefined;

  const batchOf = (step: SpriteStep | LabelStep): unknown => {
    const texture = model.textureOf(step, modeOf);
    return texture === undefined || step.material === undefined ? {} : `${texture} ${step.layer} ${step.material}`;
  };
  // Glyphs cover only their ink, and a whole string its node.
  const areaOf = (step: LabelStep): Box => {
    const use = model.useOf(step);
    const { horizontalAlign, verticalAlign } = use.style;
    return modeOf(use) === 'CHAR' ? partOf(step.box, inkShare(use), horizontalAlign / 2, verticalAlign / 2) : step.box;
  };
  const release = (at = order.length): void => {
    const later = order.splice(at);
    for (const step of [...groups.flatMap(({ labels }) => labels), ...later]) order.push(step);
    groups = [];
    if (open) open.start = undefined;
  };

  for (const step of steps) {
    if (step.kind === 'barrier') {
      release();
      open = undefined;
      order.push(step);
      continue;
    }
    const batch = batchOf(step);
    const continues = batch === open?.batch;
    const isText = step.kind === 'label' && !model.imageOf(step);
    const box = isText ? areaOf(step) : step.box;
    if (isText && !continues && step.material === 'sprite') {
      hold(groups, step, box, batch);
      if (open) open.start = undefined;
      continue;
    }
    const mayMoveVertices = step.material !== 'sprite' && step.material !== 'grey';
    const joinsTopGroup = !continues && batch === groups[groups.length - 1]?.batch;
    if (mayMoveVertices || joinsTopGroup || groups.some((group) => touches(group, box))) {
      release(continues ? open?.start : undefined);
    }
    if (!continues) open = isText ? undefined : { batch, start: order.length };
    order.push(step);
  }
  release();
  return order;
}
