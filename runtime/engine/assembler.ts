import { view } from 'cc';
import type { Label, RenderData, UITransform } from 'cc';
import { Mode } from '../draw/drawing';
import type { Request } from '../draw/drawing';
import type { Resources } from '../draw/resources';
import { drawingOf, LabelDrawing } from './label-drawing';
import type { DrawnData } from './label-drawing';
import { StyleReader } from './read-style';
import { FLOATS_PER_VERTEX } from './write-quads';

/** Serves all three modes. It only lays text out: TextBatcher writes the vertices when the label is committed. */
export class TextAssembler {
  private readonly reader = new StyleReader();
  private readonly request = {} as Request;

  constructor(private readonly resources: Resources) {}

  createData(label: Label): RenderData {
    const data: DrawnData = label.requestRenderData();
    data.labelLensDrawing = new LabelDrawing(this.resources, label, data);
    return data;
  }

  updateRenderData(label: Label): void {
    const owner = drawingOf(label);
    if (!owner) return;
    const { data } = owner;
    const mode = label.cacheMode;
    const size = label.node._uiProps.uiTransformComp as UITransform;
    const material = label.getRenderMaterial(0);
    const { request } = this;
    // Scripts and animations can put a number straight into the field.
    request.text = String(label.string ?? '');
    request.style = this.resources.styles.share(this.reader.read(label, material));
    request.mode = mode;
    request.size = size;
    request.viewScale = view.getScaleX();
    const { width, height, font } = owner.update(request);
    owner.readPlacement(size, material);
    owner.corners = mode === Mode.NONE ? cornersOf(data) : undefined;
    label.actualFontSize = font.size;
    if (width !== size.width || height !== size.height) size.setContentSize(width, height);
    data.vertDirty = false;
  }

  updateColor(): void {
    // Label asks for updateRenderData as well.
  }
}

/** Games make gradients by writing colours into the four vertices of a NONE label, so those are kept, and read. */
function cornersOf(data: RenderData): Float32Array {
  if (data.vertexCount > 0) return data.chunk.vb;
  data.dataLength = 4;
  data.resize(4, 6);
  const vertices = data.chunk.vb;
  for (let corner = 0; corner < 4; corner++) {
    const at = corner * FLOATS_PER_VERTEX;
    vertices[at + 3] = corner & 1;
    vertices[at + 4] = corner < 2 ? 1 : 0;
    vertices.fill(1, at + 5, at + FLOATS_PER_VERTEX);
  }
  return vertices;
}
