// What is measured, and what each result is held to. A target computes its value from the results by variant.
const MODES = ['NONE', 'BITMAP', 'CHAR'];
const stock = MODES.map((mode) => ({ name: `stock ${mode}`, mode }));
const lens = MODES.map((mode) => ({ name: `lens ${mode}`, mode, lens: {} }));
const floor = { name: 'floor', mode: 'floor' };
const OURS = 'lens CHAR';

const bestStock = (results) => Math.min(...stock.map(({ name }) => results[name].ms));
const atLeast = (what, goal, value) => ({ what, goal: `at least ${goal}`, value, holds: (result) => result >= goal });
const atMost = (what, goal, value) => ({ what, goal: `at most ${goal}`, value, holds: (result) => result <= goal });

const faster = (goal) => atLeast('speed against the best stock mode', goal, (r) => bestStock(r) / r[OURS].ms);
const aboveFloor = (goal) =>
  atMost(
    'share of the best stock time above the floor',
    goal,
    (r) => (r[OURS].ms - r.floor.ms) / (bestStock(r) - r.floor.ms),
  );
const nearFloor = atMost('time against the floor', 1.5, (r) => r[OURS].ms / r.floor.ms);
const fewDraws = atMost('draw calls', 4, (r) => r[OURS].drawCalls);
const neverSlower = atLeast('lowest speed against the same stock mode', 1, (r) =>
  Math.min(...MODES.map((mode) => r[`stock ${mode}`].ms / r[`lens ${mode}`].ms)),
);

const compared = (name, scene, options, ...targets) => ({
  name,
  scene,
  options,
  variants: [...stock, ...lens],
  targets: [...targets, neverSlower],
});
const opened = (name, scene, ...targets) => ({
  ...compared(name, scene, {}, ...targets),
  timed: 'opening',
  variants: [floor, ...stock, ...lens],
});
const warm = (name, before) => ({
  name,
  scene: 'leaderboard',
  timed: 'opening',
  before,
  variants: [floor, lens[2]],
  targets: [nearFloor],
});
const withAtlasOff = (workload) => ({ ...workload, name: `${workload.name}, atlas off`, dynamicAtlas: false });
const onAndOff = (workload) => [workload, withAtlasOff(workload)];

const OUTLINED = { style: { isBold: true, enableOutline: true, outlineWidth: 2 } };
const SHRINK = { style: { overflow: 'SHRINK', size: [48, 22] } };

export const WORKLOADS = [
  ...onAndOff(compared('counters', 'counters', {}, faster(5), fewDraws)),
  compared('counters, outlined and bold', 'counters', OUTLINED, faster(5)),
  compared('counters, SHRINK', 'counters', SHRINK, faster(5)),
  compared('tint', 'tint', {}, faster(5)),
  compared('tint, outlined and bold', 'tint', OUTLINED, faster(5)),
  compared('idle', 'idle', {}, faster(1)),
  withAtlasOff(compared('idle', 'idle', { count: 160 }, faster(3))),
  { ...compared('chat', 'chat', {}, faster(2)), warmFrames: 600 },
  ...onAndOff(opened('leaderboard, cold', 'leaderboard', aboveFloor(0.5), fewDraws)),
  ...onAndOff(opened('duplicates', 'duplicates', aboveFloor(0.25), fewDraws)),
  ...onAndOff(warm('leaderboard, pre-warmed', ['warmUp'])),
  ...onAndOff(warm('leaderboard, opened again', ['open', 'close'])),
  ...onAndOff({
    name: 'scroll',
    scene: 'scroll',
    variants: [{ name: 'no labels', mode: 'absent' }, stock[0], lens[2]],
    targets: [atMost('draw calls for the labels', 3, (r) => r[OURS].drawCalls - r['no labels'].drawCalls)],
  }),
  ...onAndOff({
    name: 'overlap',
    scene: 'overlap',
    variants: [{ name: 'in order', mode: 'CHAR', lens: { holdBack: false } }, lens[2]],
    targets: [
      atMost('draw calls added by holding back', 0, (r) => r[OURS].drawCalls - r['in order'].drawCalls),
      atMost('time against drawing in order', 1.05, (r) => r[OURS].ms / r['in order'].ms),
    ],
  }),
  ...onAndOff({
    name: 'scaling',
    scene: 'counters',
    variants: [lens[2], { ...lens[2], name: '10x the labels', options: { count: 2000 } }],
    targets: [atMost('time for 10x the labels', 12, (r) => r['10x the labels'].ms / r[OURS].ms)],
  }),
];
