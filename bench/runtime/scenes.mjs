// Page side: the scenes that are measured. Each is built by instantiating rows, as a game does with prefabs.
import * as cc from 'cc';
import { hanzi, seeded } from '../../test/support/engine-random.mjs';
import { addComponent, addNode, addSprite, solidFrame } from '../../test/support/engine-stage.mjs';
import { addLabel } from '../../test/engine/pages/labels.mjs';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const SMALL = { fontSize: 16, lineHeight: 20 };

/** `mode` 'floor' puts a sprite in place of each label, and 'absent' puts nothing. */
export function createScenes(mode, seed) {
  const random = seeded(seed);
  const icon = solidFrame('#47a');

  function template(background, labels) {
    const row = addNode(null);
    addSprite(row, background.frame ?? icon, background);
    for (const spec of mode === 'absent' ? [] : labels) {
      if (mode === 'floor') addSprite(row, icon, { at: spec.at, size: [40, 16] });
      else addLabel(row, { text: '', ...SMALL, ...spec }, mode);
    }
    return row;
  }

  /** Rows that do not fit go on below the view. Returns the labels. */
  function fill(parent, row, { count, columns, pitch }, textsOf) {
    const labels = [];
    for (let i = 0; i < count; i++) {
      const copy = cc.instantiate(row);
      copy.setPosition(-460 + (i % columns) * pitch[0], 305 - Math.floor(i / columns) * pitch[1]);
      const texts = textsOf(i);
      copy.children.slice(1).forEach((child, k) => {
        const label = child.getComponent(cc.Label);
        if (label) labels.push(Object.assign(label, { string: texts[k] }));
      });
      copy.parent = parent;
    }
    return labels;
  }

  const number = () => String(random.int(1000, 999999));
  const name = () => random.pick(LETTERS).toUpperCase() + random.text(random.int(4, 9), LETTERS);
  const ranking = (count) => Array.from({ length: count }, (_, i) => [String(i + 1), name(), number()]);
  const rankLabels = [{ at: [25, 0] }, { at: [95, 0] }, { at: [180, 0] }];

  function pairs({ count = 200, style, pitch = [96, 31] }) {
    const row = template({ size: [20, 20] }, [{ at: [46, 0], ...style }]);
    return (parent) => fill(parent, row, { count, columns: 10, pitch }, () => [number()]);
  }

  return {
    counters: (options) => ({
      open: pairs(options),
      step: (labels) => labels.forEach((label) => (label.string = number())),
    }),

    tint(options) {
      const color = new cc.Color();
      const channel = () => random.int(64, 255);
      return {
        open: pairs(options),
        step: (labels) => labels.forEach((label) => (label.color = color.set(channel(), channel(), channel(), 255))),
      };
    },

    idle: (options) => ({ open: pairs(options) }),

    /** Every sprite covers the text before it, and every label the sprite before it. */
    overlap: () => ({ open: pairs({ style: { at: [0, 0] }, pitch: [8, 3] }) }),

    leaderboard() {
      const row = template({ at: [100, 0], size: [232, 23] }, rankLabels);
      const rows = ranking(100);
      return {
        open: (parent) => fill(parent, row, { count: 100, columns: 4, pitch: [238, 25] }, (i) => rows[i]),
        prewarm: [{ style: SMALL, mode, texts: rows.flat() }],
      };
    },

    duplicates() {
      const row = template({ size: [12, 12] }, [{ at: [26, 0] }]);
      return { open: (parent) => fill(parent, row, { count: 500, columns: 16, pitch: [59, 19] }, () => ['Buy']) };
    },

    chat() {
      const characters = hanzi(3000);
      const line = () => random.text(16, characters);
      const add = (parent, i) => addLabel(parent, { text: line(), at: [0, 300 - i * 31] }, mode);
      return {
        open: (parent) => Array.from({ length: 20 }, (_, i) => add(parent, i)),
        step: (labels, frame) => (labels[frame % 20].string = line()),
      };
    },

    scroll() {
      const row = template({ at: [100, 0], size: [232, 28], frame: solidFrame('#243', 2048) }, rankLabels);
      const rows = ranking(200);
      let content;
      return {
        open(parent) {
          const { node } = addComponent(parent, cc.Mask, {}, { size: [960, 500] });
          content = addNode(node, { size: [960, 6000] });
          Object.assign(node.addComponent(cc.ScrollView), { content, elastic: false });
          return fill(content, row, { count: 200, columns: 1, pitch: [0, 30] }, (i) => rows[i]);
        },
        step: (_labels, frame) => content.setPosition(0, frame * 3),
      };
    },
  };
}
