import { sys } from 'cc';
import type { MeshBuffer } from 'cc';
import type { Segment } from './label-drawing';
import { FLOATS_PER_VERTEX, writeQuads } from './write-quads';

/** Indices are 16 bits wide, and WebGL 2 reserves the highest. */
const MAX_VERTICES = 0xffff;
/** Saves growing many times while the first screen is drawn. */
const SPARE = 4096;

/** On iOS, and iPads that pass for Macs, the engine replaces a GPU buffer whole, or has a copy for each batch. */
const keepsBufferTail = (): boolean => sys.os !== sys.OS.IOS && sys.os !== sys.OS.OSX;

/**
 * Room for text after the end of one of the engine's mesh buffers, refilled each frame. A batch cannot span two
 * buffers, and the engine's hold only 4,096 vertices, so text that took chunks in them would split the sprites' batches.
 */
export class VertexAnnex {
  private vertices = new Float32Array(0);
  private end: number;
  private frame = 0;
  private hasChanged = false;
  private isAttached = false;
  private addedIndices = 0;
  private readonly engineIndices: number;
  private engineVertices: Float32Array;
  private engineBytes = 0;

  /** `start` is the first vertex that the engine will never use. */
  constructor(
    readonly buffer: MeshBuffer,
    private readonly start: number,
  ) {
    this.end = start;
    this.engineIndices = buffer.iData.length;
    this.engineVertices = buffer.vData;
  }

  fits(segment: Segment): boolean {
    return this.end + 4 * segment.quadCount <= MAX_VERTICES;
  }

  /** Adds a segment to the batch that is open on this buffer. */
  append(segment: Segment): void {
    const { buffer } = this;
    const end = this.end + 4 * segment.quadCount;
    this.addedIndices += 6 * segment.quadCount;
    this.grow(end);
    this.writeIfChanged(segment);
    const indices = buffer.iData;
    let at = buffer.indexOffset;
    for (let vertex = this.end; vertex < end; vertex += 4) {
      indices[at++] = vertex;
      indices[at++] = vertex + 1;
      indices[at++] = vertex + 2;
      indices[at++] = vertex + 2;
      indices[at++] = vertex + 1;
      indices[at++] = vertex + 3;
    }
    buffer.indexOffset = at;
    this.end = end;
  }

  /** Stands in for the buffer's own array while the engine uploads it. Chunks keep their views of that array. */
  attach(): void {
    const { buffer } = this;
    this.isAttached = this.hasChanged || (this.end > this.start && !keepsBufferTail());
    if (!this.isAttached) {
      // The GPU has this text from the last frame.
      if (this.start === 0) buffer.dirty = false;
      return;
    }
    this.engineVertices = buffer.vData;
    this.engineBytes = buffer.byteOffset;
    if (this.start > 0) this.vertices.set(buffer.vData.subarray(0, buffer.byteOffset / Float32Array.BYTES_PER_ELEMENT));
    buffer.vData = this.vertices;
    buffer.byteOffset = this.end * FLOATS_PER_VERTEX * Float32Array.BYTES_PER_ELEMENT;
    buffer.setDirty();
  }

  detach(): void {
    if (!this.isAttached) return;
    this.buffer.vData = this.engineVertices;
    this.buffer.byteOffset = this.engineBytes;
  }

  clear(): void {
    this.end = this.start;
    this.addedIndices = 0;
    this.hasChanged = false;
    this.frame++;
  }

  private writeIfChanged(segment: Segment): void {
    const { vertices, end, frame } = this;
    const { revision, corners } = segment.owner;
    const isInPlace = segment.writtenTo === vertices && segment.writtenAt === end && segment.writtenFrame === frame - 1;
    segment.writtenFrame = frame;
    if (isInPlace && segment.writtenRevision === revision && !corners) return;
    writeQuads(segment, vertices, end * FLOATS_PER_VERTEX);
    segment.writtenTo = vertices;
    segment.writtenAt = end;
    segment.writtenRevision = revision;
    this.hasChanged = true;
  }

  private grow(vertexCount: number): void {
    const { buffer } = this;
    if (this.vertices.length < vertexCount * FLOATS_PER_VERTEX) {
      const larger = new Float32Array(Math.min(MAX_VERTICES, 2 * vertexCount + SPARE) * FLOATS_PER_VERTEX);
      larger.set(this.vertices);
      this.vertices = larger;
    }
    if (buffer.iData.length < this.engineIndices + this.addedIndices) {
      const larger = new Uint16Array(this.engineIndices + 2 * this.addedIndices + SPARE);
      larger.set(buffer.iData);
      buffer.iData = larger;
    }
  }
}
