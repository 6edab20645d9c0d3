import fc from 'fast-check';
import { writer } from './auditing.mjs';
import {
  canvas,
  component,
  instance,
  label,
  node,
  ProjectBuilder,
  snapshot,
  sprite,
  UI_LAYER,
  uuidFor,
} from './project-builder.mjs';

const IMAGES = { small: 64, other: 48, sheet: 1024 };
const CUSTOM_MATERIAL = 'test-custom-material';

const sometimes = (value, weight = 5) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight }, { arbitrary: value, weight: 1 });
const place = fc.record({
  at: fc.tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -6, max: 6 })).map(([x, y]) => [x * 70, y * 50]),
  active: sometimes(fc.constant(false), 12),
  layer: sometimes(fc.constant(UI_LAYER << 1), 20),
});
const labelPlan = fc.record({
  kind: fc.constant('label'),
  text: fc.constantFrom('得分', '购买', '120', 'Go', ''),
  mode: fc.constantFrom(0, 0, 0, 0, 1, 2),
  bold: sometimes(fc.constant(true), 2),
  material: sometimes(fc.constant(true), 12),
  writes: sometimes(fc.constantFrom('update', 'onClick', 'onEnable'), 4),
  place,
});
const spritePlan = fc.record({
  kind: fc.constant('sprite'),
  image: fc.constantFrom('small', 'small', 'other', 'sheet'),
  grey: sometimes(fc.constant(true), 12),
  place,
});
const override = fc.tuple(
  fc.nat(),
  fc.constantFrom(
    ['_cacheMode', 0],
    ['_cacheMode', 1],
    ['cacheMode', 2],
    ['_isBold', true],
    ['_customMaterial', { __uuid__: CUSTOM_MATERIAL }],
  ),
);
const instancePlan = fc.record({
  kind: fc.constant('instance'),
  prefab: fc.nat(),
  overrides: fc.array(override, { maxLength: 2 }),
  place,
});
const leaf = fc.oneof(
  { arbitrary: labelPlan, weight: 4 },
  { arbitrary: spritePlan, weight: 4 },
  { arbitrary: instancePlan, weight: 2 },
);
const groupPlan = fc.record({
  kind: fc.constantFrom('group', 'mask'),
  children: fc.array(leaf, { maxLength: 4 }),
  place,
});

/** The children of each document: some prefabs, each of which may place the ones before it, and last the scene. */
export const projectPlan = (maxChildren, maxDocuments) =>
  fc.array(
    fc.array(fc.oneof({ arbitrary: leaf, weight: 8 }, groupPlan), {
      minLength: 1,
      maxLength: maxChildren,
      size: 'max',
    }),
    { minLength: 1, maxLength: maxDocuments },
  );

export function buildProject(plan) {
  const project = new ProjectBuilder();
  const frames = Object.fromEntries(
    Object.entries(IMAGES).map(([name, side]) => [name, project.image(`${name}.png`, side, side)]),
  );
  const prefabs = [];
  let count = 0;

  plan.forEach((children, index) => {
    const [targets, scripts] = [[], []];
    const build = ({ kind, place: options, ...item }) => {
      const name = `N${count++}`;
      if (kind === 'sprite')
        return sprite(name, frames[item.image], { _useGrayscale: !!item.grey }, { ...options, size: [40, 40] });
      if (kind === 'label') {
        const fields = {
          _cacheMode: item.mode,
          _isBold: !!item.bold,
          _customMaterial: item.material ? { __uuid__: CUSTOM_MATERIAL } : null,
        };
        const spec = label(name, item.text, fields, { ...options, size: [48, 38] });
        if (item.writes) scripts.push(writer(project, spec.label, item.writes));
        targets.push([spec.label]);
        return spec;
      }
      if (kind !== 'instance') {
        const components = kind === 'mask' ? [component('cc.Mask', { _type: 0 })] : [];
        return node(name, { ...options, size: [600, 500], components, children: item.children.map(build) });
      }
      if (prefabs.length === 0) return node(name);
      const { prefab, inside } = prefabs[item.prefab % prefabs.length];
      const overrides =
        inside.length > 0 ? item.overrides.map(([target, change]) => [inside[target % inside.length], ...change]) : [];
      const spec = instance(name, prefab, { at: options.at, overrides });
      targets.push(...inside.map((chain) => [spec, ...chain]));
      return spec;
    };
    const nodes = children.map(build);
    if (index === plan.length - 1) project.scene('Main.scene', canvas(nodes, scripts));
    else
      prefabs.push({
        prefab: project.prefab(`P${index}.prefab`, node('Root', { children: nodes, components: scripts })),
        inside: targets,
      });
  });
  return project;
}

/** A built project's documents and images, as documents.page.mjs takes them. */
export function assetsOf(project) {
  const names = Object.keys(snapshot(project.path('assets'))).filter((name) => /\.(scene|prefab)$/.test(name));
  const sides = Object.entries({ ...IMAGES, icon: 64 });
  return {
    documents: Object.fromEntries(names.map((name) => [uuidFor(name), JSON.parse(project.read(`assets/${name}`))])),
    images: Object.fromEntries(
      sides.map(([id, side]) => [`${uuidFor(`${id}.png`)}@f9941`, { id, side, packable: true }]),
    ),
  };
}
