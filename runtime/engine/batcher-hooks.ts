import type { UIRenderer } from 'cc';
import { wrap } from './internals';
import type { Batcher } from './internals';
import type { DrawnData } from './label-drawing';
import { TextBatcher } from './text-batcher';
import type { Commit } from './text-batcher';

/** Every other way into the batcher. What comes through them has unknown bounds. */
const INTERRUPTIONS = [
  'commitIA',
  'commitModel',
  'commitMiddleware',
  'commitStaticBatch',
  'setupStaticBatch',
  'forceMergeBatches',
  'flushMaterial',
];

export interface FrameHooks {
  beforeWalk(): void;
  beforeUpload(): void;
}

/** Routes the batcher's commits through a TextBatcher. This is below the tree walk, so Sorting2D has had its say. */
export function hookBatcher(batcher: Batcher, hooks: FrameHooks): TextBatcher {
  const text = new TextBatcher(batcher, batcher.commitComp);

  wrap<Commit>(batcher, 'commitComp', () => (renderer, data, frame, assembler, transform) => {
    const drawing = (data as DrawnData | null)?.labelLensDrawing;
    if (drawing) text.commitText(drawing);
    else text.commitOther(renderer, data, frame, assembler, transform);
  });

  // The walk calls this as it leaves a mask or a root. The renderer tells it the stencil state of the last batch.
  wrap<(last?: UIRenderer) => void>(batcher, 'autoMergeBatches', (original) => (last) => {
    original.call(batcher, text.isCommitting ? last : (text.interrupt() ?? last));
  });

  for (const name of INTERRUPTIONS.filter((each) => each in batcher)) {
    wrap<(...args: unknown[]) => unknown>(batcher, name, (original) => (...args) => {
      if (!text.isCommitting) text.interrupt();
      return original.apply(batcher, args);
    });
  }

  wrap<() => void>(batcher, 'update', (original) => () => {
    hooks.beforeWalk();
    text.beginFrame();
    original.call(batcher);
  });

  wrap<() => void>(batcher, 'uploadBuffers', (original) => {
    const upload = original.bind(batcher);
    return () => {
      hooks.beforeUpload();
      text.buffers.whileAttached(upload);
    };
  });
  return text;
}
