import { assetManager, view } from 'cc';
import type { Resources } from '../draw/resources';
import { warmUpSteps } from '../draw/warm-up';
import type { PrewarmEntry } from '../prewarm-list';
import type { Surfaces } from './surfaces';

/** Works through pre-warm entries a slice at a time. */
export class Prewarmer {
  sliceMs = 0;
  private entries: PrewarmEntry[] = [];
  /** What is left of the entry in hand. The next step is the last. */
  private steps: (() => void)[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly resources: Resources,
    private readonly surfaces: Surfaces,
  ) {}

  /** Resolves when nothing is left to do. */
  add(entries: PrewarmEntry[]): Promise<void> {
    for (const entry of entries) this.entries.push(entry);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  cancel(): void {
    this.entries = [];
    this.steps = [];
  }

  /** Takes at least one step, so that it ends on any device. */
  runSlice(): void {
    if (this.waiting.length === 0) return;
    const deadline = performance.now() + this.sliceMs;
    this.surfaces.follow(this.resources.atlas);
    this.surfaces.mayOpenAtlas = true;
    do this.step();
    while (this.hasWork() && performance.now() < deadline);
    this.surfaces.mayOpenAtlas = false;
    if (!this.hasWork()) this.waiting.splice(0).forEach((resolve) => resolve());
  }

  private hasWork(): boolean {
    return this.steps.length + this.entries.length > 0;
  }

  private step(): void {
    const entry = this.steps.length === 0 && this.entries.shift();
    if (entry) this.steps = this.stepsOf(entry).reverse();
    this.steps.pop()?.();
  }

  /** None while its font asset is not loaded. */
  private stepsOf(entry: PrewarmEntry): (() => void)[] {
    const family = entry.font ? assetManager.assets.get(entry.font)?._nativeAsset : undefined;
    if (entry.font && typeof family !== 'string') return [];
    const named = family ? { ...entry, style: { ...entry.style, fontFamily: family } } : entry;
    return warmUpSteps(this.resources, named, () => view.getScaleX());
  }
}
