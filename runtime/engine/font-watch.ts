/** Tells when a web font has become usable. Mini-games have no font set, and load fonts before a label can name them. */
export class FontWatch {
  private readonly faces: FontFaceSet | undefined = document.fonts;
  private readonly loaded = new WeakSet<FontFace>();
  private faceCount = 0;
  private hasNews = false;

  constructor() {
    this.faces?.addEventListener?.('loadingdone', () => (this.hasNews = true));
  }

  /** Whether a face of a family in use has arrived since the last call. */
  poll(isInUse: (family: string) => boolean): boolean {
    const { faces, loaded } = this;
    // A face that a script loads first and adds afterwards raises no event.
    if (!faces?.forEach || (!this.hasNews && faces.size === this.faceCount)) return false;
    this.hasNews = false;
    this.faceCount = faces.size;
    let hasArrived = false;
    faces.forEach((face) => {
      if (face.status !== 'loaded' || loaded.has(face)) return;
      loaded.add(face);
      hasArrived = hasArrived || isInUse(face.family);
    });
    return hasArrived;
  }
}
