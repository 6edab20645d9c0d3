import { Camera, Canvas, Color, director, Director, gfx, Layers, Node, Sprite, UITransform, view } from 'cc';
import type { SpriteFrame, Texture2D } from 'cc';
import { bytesOf, frameOf, TextureSurface } from '../engine/index';
import type { Lens } from '../engine/lens';
import type { WatchedPage } from './pages';
import type { Probe } from './probe';
import type { CellState, Sample } from './protocol';
import { scanPages } from './scan';

const REFRESH_MS = 500;
const CAPTION = { width: 512, height: 96 };
/** Of the view's shorter side. */
const SIZE = 0.6;
const MIB = 1024 * 1024;
const PAGE_NAMES = { dynamic: 'dynamic atlas', char: 'CHAR atlas', lens: 'Label Lens atlas' };

/**
 * Shows the counters and one atlas page over the game. A tap on the page turns to the next, and a tap on the counters
 * folds the page away. It uses no Label and no atlas, and tells the probe what it adds, so the figures stay the game's.
 */
export class Overlay {
  private readonly root = new Node('Label Lens overlay');
  private readonly canvas = Object.assign(document.createElement('canvas'), CAPTION);
  private readonly surface: TextureSurface;
  private readonly caption: Sprite;
  private readonly ground: Sprite;
  private readonly picture: Sprite;
  private readonly frames = new WeakMap<Texture2D, SpriteFrame>();
  private pageIndex = 0;
  private isFolded = false;
  private lastSample: Sample;
  private nextRefresh = 0;
  private ownDraws = 0;

  constructor(
    private readonly probe: Probe,
    private readonly lens: () => Lens | undefined,
  ) {
    this.surface = TextureSurface.create(CAPTION.width, CAPTION.height, probe.own);
    probe.own.textureBytes = bytesOf(CAPTION);
    this.lastSample = probe.sample();
    this.addCamera();
    this.caption = this.addSprite(() => (this.isFolded = !this.isFolded));
    this.ground = this.addSprite(() => this.pageIndex++);
    this.picture = this.addSprite(() => this.pageIndex++);
    // The caption's own texture, tinted black, is the page's ground.
    this.caption.spriteFrame = this.ground.spriteFrame = this.surface.frame;
    this.ground.color = Color.BLACK;
    director.on(Director.EVENT_AFTER_UPDATE, this.refresh, this);
    director.on(Director.EVENT_AFTER_DRAW, this.countOwnDraws, this);
  }

  destroy(): void {
    director.targetOff(this);
    director.removePersistRootNode(this.root);
    this.root.removeFromParent();
    this.root.destroy();
    this.surface.destroy();
    this.probe.own.drawCalls = this.probe.own.textureBytes = 0;
  }

  private addCamera(): void {
    const node = new Node();
    node.setPosition(0, 0, 1000);
    node.parent = this.root;
    const camera = Object.assign(node.addComponent(Camera), {
      projection: Camera.ProjectionType.ORTHO,
      clearFlags: gfx.ClearFlagBit.NONE,
      visibility: Layers.Enum.PROFILER,
      priority: 0x7fffffff,
      far: 2000,
    });
    this.root.layer = Layers.Enum.PROFILER;
    this.root.addComponent(Canvas).cameraComponent = camera;
  }

  private addSprite(onTap: () => void): Sprite {
    const node = new Node();
    node.layer = this.root.layer;
    node.addComponent(UITransform).setAnchorPoint(0, 1);
    node.on(Node.EventType.TOUCH_END, () => {
      onTap();
      this.nextRefresh = 0;
    });
    node.parent = this.root;
    return Object.assign(node.addComponent(Sprite), { sizeMode: Sprite.SizeMode.CUSTOM });
  }

  private countOwnDraws(): void {
    const cameras = this.root.scene?.renderScene?.cameras.filter(({ visibility }) => visibility & this.root.layer);
    this.probe.own.drawCalls = this.ownDraws * (cameras?.length ?? 0);
  }

  private refresh(): void {
    if (!director.getScene()) return;
    if (!this.root.parent) director.addPersistRootNode(this.root);
    const isPageGone = this.picture.node.active && !this.picture.spriteFrame?.getGFXTexture();
    if (performance.now() < this.nextRefresh && !isPageGone) return;
    this.nextRefresh = performance.now() + REFRESH_MS;

    const pages = scanPages(this.probe, this.lens());
    const page: WatchedPage | undefined = pages[this.pageIndex % pages.length];
    this.paintCaption(this.describeCounters().concat(page ? describePage(page, pages) : 'no atlas pages'));
    this.layOut(this.isFolded ? undefined : page);
  }

  private layOut(page: WatchedPage | undefined): void {
    const visible = view.getVisibleSize();
    const width = Math.min(visible.width, visible.height) * SIZE;
    const captionHeight = (width * CAPTION.height) / CAPTION.width;
    const place = ({ node }: Sprite, top: number, height: number): void => {
      node.setPosition(-visible.width / 2, visible.height / 2 - top);
      node.getComponent(UITransform)!.setContentSize(width, height);
    };
    this.root.setPosition(visible.width / 2, visible.height / 2);
    place(this.caption, 0, captionHeight);
    this.ground.node.active = this.picture.node.active = page !== undefined;
    this.ownDraws = page ? 2 : 1;
    if (!page) return;
    if (!this.frames.has(page.texture)) this.frames.set(page.texture, frameOf(page.texture));
    this.picture.spriteFrame = this.frames.get(page.texture)!;
    for (const sprite of [this.ground, this.picture])
      place(sprite, captionHeight, (width * page.info.height) / page.info.width);
  }

  private describeCounters(): string[] {
    const [before, sample] = [this.lastSample, this.probe.sample()];
    const rate = (name: 'redraws' | 'uploads'): number =>
      Math.round((sample[name] - before[name]) / (sample.time - before.time || 1));
    this.lastSample = sample;
    return [
      `${sample.drawCalls} draw calls, ${(sample.textureBytes / MIB).toFixed(1)} MiB of textures`,
      `${rate('redraws')} redraws/s, ${rate('uploads')} uploads/s`,
    ];
  }

  private paintCaption(lines: string[]): void {
    const context = this.canvas.getContext('2d')!;
    context.fillStyle = '#202020';
    context.fillRect(0, 0, CAPTION.width, CAPTION.height);
    Object.assign(context, { fillStyle: '#ffe070', font: '22px Arial' });
    lines.forEach((line, row) => context.fillText(line, 8, 26 + row * 30));
    this.surface.upload(this.canvas, 0, 0);
  }
}

function describePage(page: WatchedPage, pages: WatchedPage[]): string {
  const { kind, width, height } = page.info;
  const share = (states: CellState[]): number => {
    let area = 0;
    page.cells.forEach((cell) => (area += states.indexOf(cell.state) < 0 ? 0 : cell.width * cell.height));
    return Math.round((area / (width * height)) * 100);
  };
  const waste = share(['dead', 'duplicate']);
  return `${pages.indexOf(page) + 1}/${pages.length} ${PAGE_NAMES[kind]}: ${share(['live', 'sprite']) + waste}% full, ${waste}% waste`;
}
