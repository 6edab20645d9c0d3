import { basename } from 'path';
import type { Audit } from '../advice/advise';
import type { Advice, ClusterAdvice } from '../advice/cluster-advice';
import type { DocumentAdvice } from '../advice/savings';
import { modeAfter } from '../advice/options';
import { groupBy } from '../collections';
import { batchesOf } from '../cost/batches';
import type { DocumentCost } from '../cost/document-cost';
import { currentMode, type ModeOf } from '../cost/model';
import type { Environment } from '../environment';
import { MODES } from '../labels/mode';
import { placementsIn } from '../labels/placements';
import { Memo } from '../memo';
import type { SceneDocument } from '../scene/model';
import type { Language } from '../text';
import { findOverruns } from './budgets';
import { totalsWithRuntime } from './outlook';
import { reasonsFor } from './reasons';
import type { BatchReport, DocumentBatches, DocumentReport, Figures, LabelReport, Report } from './types';

const round = (value: number): number => Math.round(value * 1000) / 1000;

function reportLabel(advice: Advice, environment: Environment, language: Language): LabelReport {
  const { own, uses, facts, pinned, duplicates } = advice.label;
  return {
    id: own.id,
    file: own.document.file,
    nodePath: own.nodePath,
    kind: own.kind,
    text: own.text,
    mode: own.mode,
    recommended: advice.mode,
    fix: advice.fix,
    change: facts.text,
    measured: advice.label.measured !== undefined && (advice.label.measured.text > 0 || facts.text === 'static'),
    duplicates: duplicates.count,
    duplicateGroup: duplicates.group,
    sharedGlyphs: round(duplicates.sharedGlyphs),
    saving: round(advice.saving),
    pinned,
    reasons: reasonsFor(advice, environment, language),
    evidence: facts.evidence.map(({ file, line, what }) => ({ file, line, message: what[language] })),
    instances: uses
      .filter((use) => use.mode !== own.mode || modeAfter(advice, use) !== advice.mode)
      .map((use) => ({
        file: use.document.file,
        nodePath: use.nodePath,
        mode: use.mode,
        recommended: modeAfter(advice, use),
      })),
    looksDifferentIn: MODES.filter((mode) =>
      uses.some((use) => advice.findings.against(use, mode).some(({ harms }) => harms === 'look')),
    ),
  };
}

const reported = new Memo<LabelReport[]>();

function reportLabels(cluster: ClusterAdvice, environment: Environment, language: Language): LabelReport[] {
  const shown = cluster.advice.filter(({ label }) => !label.ignored);
  return reported.get(cluster, [language, ...shown.map(({ label }) => label.duplicates)], () =>
    shown.map((advice) => reportLabel(advice, environment, language)),
  );
}

function reportDocument({ document, current, safe, recommended }: DocumentAdvice): DocumentReport {
  const figures = (name: Exclude<keyof DocumentCost, 'isLowerBound'>): Figures => ({
    current: round(current[name]),
    safe: round(safe[name]),
    recommended: round(recommended[name]),
  });
  return {
    file: document.file,
    labels: placementsIn(document).length,
    drawCalls: figures('drawCalls'),
    drawCallsAllShown: figures('drawCallsAllShown'),
    isLowerBound: current.isLowerBound || recommended.isLowerBound,
    textureBytes: figures('textureBytes'),
    redraws: figures('redraws'),
    dynamicAtlasFill: figures('dynamicAtlasFill'),
    charAtlasFill: figures('charAtlasFill'),
  };
}

export function reportBatches(document: SceneDocument, { model, advice }: Audit): DocumentBatches {
  const list = (modeOf: ModeOf): BatchReport[] =>
    batchesOf(model.views(document).saved, model, modeOf).map(({ cause, node, draws, steps }) => ({
      cause,
      nodePath: node.path,
      draws,
      sprites: steps.filter(({ kind }) => kind === 'sprite').length,
      labels: steps.filter(({ kind }) => kind === 'label').length,
    }));
  return { current: list(currentMode), recommended: list((use) => modeAfter(advice.get(use.label)!, use)) };
}

export function buildReport(audit: Audit, language: Language): Report {
  const { project, labels, changes, settings } = audit.facts;
  const { target, renderer, dynamicAtlas, screenScale } = audit.environment;
  const withRuntime = totalsWithRuntime(audit);
  const documents = audit.documents.map((each, index) => ({
    ...reportDocument(each),
    withRuntime: withRuntime[index],
  }));
  const rows = groupBy(
    audit.clusters.flatMap((cluster) => reportLabels(cluster, audit.environment, language)),
    ({ file }) => file,
  );
  return {
    formatVersion: 1,
    project: basename(project.root),
    target,
    renderer,
    dynamicAtlas,
    screenScale,
    labels: project.documents.flatMap(({ file }) => rows.get(file) ?? []),
    documents,
    problems: project.problems
      .filter(({ file }) => !labels.isIgnored({ file }))
      .map(({ file, message }) => ({ file, message: message[language] })),
    runtimeInstalled: changes.installsRuntime,
    overBudget: findOverruns(documents, settings.budgets),
  };
}
