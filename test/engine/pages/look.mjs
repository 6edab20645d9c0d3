import { install, stats } from '../../../dist/runtime/index.ts';
import { addNode, newStage } from '../../support/engine-stage.mjs';
import { addLabel, capture, clear, faultsOf, litPixels, metricsOf, MODES, withStock, worstBlock } from './labels.mjs';

const [COLUMNS, ROWS, WIDTH, HEIGHT] = [3, 4, 320, 160];
const areaOf = (i) => [(i % COLUMNS) * WIDTH, Math.floor(i / COLUMNS) * HEIGHT, WIDTH, HEIGHT];

install();

function drawSheet(stage, specs, mode) {
  const sheet = addNode(stage, { at: [(-COLUMNS * WIDTH) / 2, (-ROWS * HEIGHT) / 2] });
  const labels = specs.map((spec, i) => {
    const [left, bottom] = areaOf(i);
    return addLabel(addNode(sheet, { at: [left + WIDTH / 2, bottom + HEIGHT / 2] }), spec, mode);
  });
  const drawn = { picture: capture(), metrics: labels.map(metricsOf) };
  clear(sheet);
  return drawn;
}

/** Draws each label as stock NONE and in our three modes. */
export function compare(specs) {
  const result = { faults: [], worst: 0, fallbacks: -stats().fallbacks };
  for (let first = 0; first < specs.length; first += COLUMNS * ROWS) {
    const stage = newStage();
    const sheet = specs.slice(first, first + COLUMNS * ROWS);
    const reference = withStock(() => drawSheet(stage, sheet, 'NONE'));
    if (litPixels(reference.picture) === 0) result.faults.push('the reference is blank');
    for (const mode of MODES) {
      const { picture, metrics } = drawSheet(stage, sheet, mode);
      sheet.forEach((spec, i) => {
        const block = worstBlock(picture, reference.picture, areaOf(i));
        const faults = faultsOf(block, metrics[i], reference.metrics[i]);
        result.worst = Math.max(result.worst, block);
        if (faults.length > 0) result.faults.push(`${mode} ${JSON.stringify(spec)}: ${faults.join('; ')}`);
      });
    }
  }
  result.fallbacks += stats().fallbacks;
  return result;
}
