import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { Atlas } from '../../runtime/atlas/atlas.ts';
import { Cell } from '../../runtime/atlas/cell.ts';
import { ShelfAllocator } from '../../runtime/atlas/shelves.ts';
import { Box } from '../../runtime/draw/box.ts';
import { BoxIndex } from '../../runtime/draw/box-index.ts';

const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 150 });
const int = (min, max) => fc.integer({ min, max });
const list = (item) => fc.array(item, { maxLength: 300, size: 'max' });
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe('the shelf allocator', () => {
  const AREA = { x: 2, y: 5, width: 200, height: 150 };
  const steps = list(fc.record({ width: int(1, 90), height: int(1, 60), frees: fc.option(fc.nat(), { freq: 2 }) }));

  it('keeps slots apart and inside their area, and has all of it again once they are freed', () => {
    check(steps, (requests) => {
      const allocator = new ShelfAllocator();
      allocator.addArea(AREA.x, AREA.y, AREA.width, AREA.height);
      const taken = [];
      for (const { width, height, frees } of requests) {
        const [freed] = frees === null ? [] : taken.splice(frees % taken.length, 1);
        if (freed) allocator.free(freed.slot, freed.width);
        const slot = allocator.allocate(width, height);
        if (!slot) continue;
        const placed = { slot, x: slot.x, y: slot.shelf.y, width, height };
        expect(placed.x).to.be.within(AREA.x, AREA.x + AREA.width - width);
        expect(placed.y).to.be.within(AREA.y, AREA.y + AREA.height - height);
        expect(taken.some((other) => overlap(other, placed))).to.equal(false);
        taken.push(placed);
      }
      for (const { slot, width } of taken) allocator.free(slot, width);
      expect(allocator.allocate(AREA.width, AREA.height)).to.include({ x: AREA.x });
    });
  });
});

describe('the atlas', () => {
  class TestCell extends Cell {
    forget() {}
  }
  const MIB = 2 ** 20;
  const source = { create: (width, height) => ({ width, height, destroy() {} }), reserveShared: () => undefined };

  it('stays within its budget, and never evicts a cell that is in use', () => {
    const requests = list(fc.record({ width: int(20, 600), height: int(20, 250), isUsed: fc.boolean() }));
    check(int(0, 6 * MIB), requests, (budget, cells) => {
      const atlas = new Atlas(source, budget);
      const used = [];
      for (const { width, height, isUsed } of cells) {
        const cell = new TestCell(width, height);
        atlas.frame++;
        if (atlas.place(cell) && isUsed) used.push(Object.assign(cell, { users: 1 }));
      }
      expect(atlas.bytes).to.be.at.most(budget);
      expect(used.filter((cell) => !cell.surface)).to.deep.equal([]);
    });
  });

  it('reuses the room of replaced cells before it grows, and of kept cells only when it cannot grow', () => {
    const pagesAfter = (keptUntil) => {
      const atlas = new Atlas(source, 12 * MIB);
      for (; atlas.frame < 500; atlas.frame++) {
        expect(atlas.place(Object.assign(new TestCell(200, 200), { keptUntil }))).to.equal(true);
      }
      return atlas.pages.length;
    };
    expect([pagesAfter(0), pagesAfter(9999)]).to.deep.equal([1, 2]);
  });
});

describe('the box index', () => {
  const side = fc.oneof({ weight: 20, arbitrary: int(0, 40) }, { weight: 1, arbitrary: int(0, 1e5) });
  const boxes = list(fc.tuple(int(-500, 500), int(-500, 500), side, side, int(0, 50)));

  it('answers as a look at every box would, also after it is cleared', () => {
    const index = new BoxIndex();
    check(boxes, fc.constantFrom(0.001, 1, 1e4), (list, unit) => {
      index.clear();
      const added = [];
      for (const [x, y, width, height, rank] of list) {
        const box = new Box();
        box.include(x * unit, y * unit, (x + width) * unit, (y + height) * unit);
        const touching = added.filter((other) => box.touches(other.minX, other.minY, other.maxX, other.maxY));
        expect(index.highestTouching(box)).to.equal(Math.max(-1, ...touching.map((other) => other.rank)));
        index.add(box, rank);
        added.push({ ...box, rank });
      }
    });
  });
});
