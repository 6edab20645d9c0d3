import { posix } from 'path';
import { assetUuid, isFields } from '../json';
import type { Project } from '../project/load';
import { type SceneDocument, SceneObject } from '../scene/model';

function assetsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(assetsIn);
  if (!isFields(value) || value instanceof SceneObject) return [];
  return assetUuid(value) ? [assetUuid(value)] : Object.values(value).flatMap(assetsIn);
}

/** For each scene's name: the scene, and the prefabs that its scripts' properties lead to, at any remove. */
export function documentsByScene({ documents }: Project): Map<string, SceneDocument[]> {
  const prefabs = new Map(documents.filter(({ kind }) => kind === 'prefab').map((each) => [each.id, each]));
  const referenced = new Map(
    documents.map((document) => {
      const uuids: string[] = [];
      document.root.walk(({ components }) => {
        for (const script of components.filter(({ type }) => !type.startsWith('cc.'))) {
          for (const field of script.fields()) uuids.push(...assetsIn(script.get(field)));
        }
      });
      return [document, uuids.flatMap((uuid) => prefabs.get(uuid) ?? [])];
    }),
  );
  const byScene = new Map<string, SceneDocument[]>();
  for (const scene of documents.filter(({ kind }) => kind === 'scene')) {
    const name = scene.root.name || posix.parse(scene.file).name;
    const reached = new Set([...(byScene.get(name) ?? []), scene]);
    for (const document of reached) for (const prefab of referenced.get(document)!) reached.add(prefab);
    byScene.set(name, [...reached]);
  }
  return byScene;
}
