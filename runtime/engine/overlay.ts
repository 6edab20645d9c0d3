import { Canvas, Color, director, Director, Label, Node, Sprite, UITransform } from 'cc';
import type { Texture2D } from 'cc';
import type { Lens } from './lens';
import { frameOf } from './texture-surface';
import type { TextureSurface } from './texture-surface';

const REFRESH_FRAMES = 30;
const MARGIN = 8;
const CAPTION_HEIGHT = 20;
const MIB = 1024 * 1024;

/** Shows the atlas pages and a line of counters on top of the game. */
export class Overlay {
  private root: Node | undefined = undefined;
  private caption: Label | undefined = undefined;
  private shown: Texture2D[] = [];
  private frames = 0;

  constructor(private readonly installedLens: () => Lens | undefined) {
    director.on(Director.EVENT_BEFORE_DRAW, this.refresh, this);
  }

  destroy(): void {
    director.off(Director.EVENT_BEFORE_DRAW, this.refresh, this);
    this.clear();
  }

  private refresh(): void {
    const canvas = director.getScene()?.getComponentsInChildren(Canvas).pop();
    if (!canvas) return;
    const isStale = !this.root?.isValid || this.shown.some((texture) => !texture.getGFXTexture());
    if (!isStale && this.frames++ % REFRESH_FRAMES !== 0) return;
    const pages = this.pages(canvas.node.scene);
    if (isStale || pages.length !== this.shown.length || pages.some((page, i) => page !== this.shown[i])) {
      this.build(canvas.node, pages);
    }
    this.root?.setSiblingIndex(canvas.node.children.length - 1);
    if (this.caption) this.caption.string = this.counters();
  }

  /** Ours, then the dynamic atlas pages and the stock CHAR page, which are found through what is drawn from them. */
  private pages(scene: Node): Texture2D[] {
    const ours = this.installedLens()?.resources.atlas.pages.map(({ surface }) => (surface as TextureSurface).texture);
    const pages = new Set<unknown>(ours);
    for (const { spriteFrame } of scene.getComponentsInChildren(Sprite)) {
      if (spriteFrame?.original) pages.add(spriteFrame.texture);
    }
    for (const label of ours ? [] : scene.getComponentsInChildren(Label)) {
      const frame = label.spriteFrame;
      if (frame && 'texture' in frame) {
        if (frame.original) pages.add(frame.texture);
      } else if (frame) {
        pages.add(frame);
      }
    }
    return (Array.from(pages) as Texture2D[]).filter((texture) => texture.getGFXTexture());
  }

  private counters(): string {
    const parts = [`${director.root?.device.numDrawCalls} draw calls`, `${this.shown.length} pages`];
    const stats = this.installedLens()?.stats();
    if (stats) {
      const { cells, textures, textureBytes, fallbacks } = stats;
      const memory = (textureBytes / MIB).toFixed(1);
      parts.push(`${cells} cells`, `${textures} textures`, `${memory} MiB of text`, `${fallbacks} fallbacks`);
    }
    return parts.join(', ');
  }

  private build(canvas: Node, pages: Texture2D[]): void {
    this.clear();
    const { width, height } = canvas.getComponent(UITransform) as UITransform;
    const root = addBox(canvas, MARGIN - width / 2, height / 2 - MARGIN);
    root.name = 'Label Lens overlay';
    const side = Math.min(height - CAPTION_HEIGHT - 2 * MARGIN, (width - MARGIN) / pages.length - MARGIN);
    pages.forEach((texture, i) => {
      const node = addBox(root, i * (side + MARGIN), -CAPTION_HEIGHT);
      Object.assign(node.addComponent(Sprite), { sizeMode: Sprite.SizeMode.CUSTOM, spriteFrame: frameOf(texture) });
      node.getComponent(UITransform)?.setContentSize(side, (side * texture.height) / texture.width);
    });
    const look = { fontSize: 14, lineHeight: 14, color: Color.YELLOW };
    this.caption = Object.assign(addBox(root, 0, 0).addComponent(Label), look);
    this.root = root;
    this.shown = pages;
  }

  private clear(): void {
    if (!this.root?.isValid) return;
    this.root.removeFromParent();
    this.root.destroy();
  }
}

/** A node that is placed by its top left corner. */
function addBox(parent: Node, x: number, y: number): Node {
  const node = new Node();
  node.layer = parent.layer;
  node.addComponent(UITransform).setAnchorPoint(0, 1);
  node.setPosition(x, y);
  node.parent = parent;
  return node;
}
