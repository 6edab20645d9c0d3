import { asArray, asFields, asNumber, asString, type Fields } from '../../json';
import { FileScope } from '../../scene/scopes';

export interface Track {
  /** From the node that plays the clip. */
  path: string;
  /** A class name or script type; '' for a property of the node. */
  component: string;
  property: string;
  keyCount: number;
  values: unknown[];
}

export interface Clip {
  loops: boolean;
  tracks: Track[];
  /** The methods that its frame events call. */
  events: string[];
}

const LOOP_BIT = 2;

/** Reads a clip in any of its three forms: tracks (3.3 on), curves with modifiers (3.0 to 3.2) and curveData (2.x). */
export function readClip(json: unknown): Clip {
  const scope = new FileScope(Array.isArray(json) ? json : [json]);
  const clip = asFields(scope.entries[0]);
  return {
    loops: (asNumber(clip.wrapMode) & LOOP_BIT) !== 0,
    tracks: [...readTracks(scope, clip), ...readCurves(scope, clip), ...readCurveData(asFields(clip.curveData))],
    events: scope.entryList(clip._events ?? clip.events).map(({ func }) => asString(func)),
  };
}

function readBinding(scope: FileScope, steps: unknown[]): Pick<Track, 'path' | 'component' | 'property'> {
  const parts = scope.entryList(steps);
  return {
    path: parts.flatMap(({ path }) => asString(path) || []).join('/'),
    component: asString(parts.find((part) => 'component' in part)?.component),
    property: asString(steps.find((step) => typeof step === 'string')),
  };
}

function readTracks(scope: FileScope, clip: Fields): Track[] {
  return scope.entryList(clip._tracks).map((track) => {
    const curves = scope.entryList(track._channels ?? [track._channel]).map(({ _curve }) => scope.entry(_curve));
    return {
      ...readBinding(scope, asArray(scope.entry(scope.entry(track._binding).path)._paths)),
      keyCount: curves.reduce((most, { _times }) => Math.max(most, asArray(_times).length), 0),
      values: curves.flatMap(({ _values }) => asArray(_values)),
    };
  });
}

function readCurves(scope: FileScope, clip: Fields): Track[] {
  const commonTargets = scope.entryList(clip._commonTargets);
  return scope.entryList(clip._curves ?? clip.curves).map(({ modifiers, commonTarget, data }) => {
    const steps = [...asArray(commonTargets[asNumber(commonTarget, -1)]?.modifiers), ...asArray(modifiers)];
    const values = asArray(scope.entry(data).values);
    return { ...readBinding(scope, steps), keyCount: values.length, values };
  });
}

function readCurveData(curveData: Fields): Track[] {
  return Object.entries({ '': curveData, ...asFields(curveData.paths) }).flatMap(([path, target]) => {
    const { props, comps } = asFields(target);
    return Object.entries({ '': props, ...asFields(comps) }).flatMap(([component, properties]) =>
      Object.entries(asFields(properties)).map(([property, keys]) => {
        const values = asArray(keys).map((key) => asFields(key).value);
        return { path, component, property, keyCount: values.length, values };
      }),
    );
  });
}
