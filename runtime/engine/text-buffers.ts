import { RenderData } from 'cc';
import type { MeshBuffer } from 'cc';
import type { Segment } from './label-drawing';
import { VertexAnnex } from './vertex-annex';
import { FLOATS_PER_VERTEX } from './write-quads';

/** A mesh buffer that holds only text, and the render data through which the engine batches it. */
export interface OwnBuffer {
  data: RenderData;
  annex: VertexAnnex;
}

const capacityOf = (buffer: MeshBuffer): number => buffer.vData.length / FLOATS_PER_VERTEX;

/** Where text vertices go: beside the sprites that they batch with, or in buffers of their own. */
export class TextBuffers {
  private readonly annexes: VertexAnnex[] = [];
  private readonly own: OwnBuffer[] = [];
  /** Going back to a gap in an earlier buffer would start another batch. */
  private filling = 0;

  beside(data: RenderData): VertexAnnex {
    const buffer = data.chunk.meshBuffer;
    for (let i = 0; i < this.annexes.length; i++) if (this.annexes[i].buffer === buffer) return this.annexes[i];
    return this.add(buffer, capacityOf(buffer));
  }

  ownWithRoom(segment: Segment): OwnBuffer {
    for (; this.filling < this.own.length; this.filling++) {
      if (this.own[this.filling].annex.fits(segment)) return this.own[this.filling];
    }
    // A chunk as large as a whole buffer keeps the engine from putting anything else in it.
    const { accessor, vertexFormat } = segment.owner.data;
    const data = RenderData.add(vertexFormat, accessor);
    data.resize(capacityOf(accessor.getMeshBuffer(0)), 6);
    const buffer = { data, annex: this.add(data.chunk.meshBuffer, 0) };
    this.own.push(buffer);
    return buffer;
  }

  clear(): void {
    this.filling = 0;
    this.annexes.forEach((annex) => annex.clear());
  }

  whileAttached(upload: () => void): void {
    this.annexes.forEach((annex) => annex.attach());
    try {
      upload();
    } finally {
      this.annexes.forEach((annex) => annex.detach());
    }
  }

  private add(buffer: MeshBuffer, start: number): VertexAnnex {
    const annex = new VertexAnnex(buffer, start);
    this.annexes.push(annex);
    return annex;
  }
}
