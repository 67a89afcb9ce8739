import { Limit } from '../../errors/limits';
import { counted, quote, quoteAll } from '../../errors/wording';
import { kMeans } from '../../stats/learners/kmeans';
import type { AuditContext } from '../context';
import { encodeLinear, type LinearEncoding } from '../features/linear';
import { type LoadedFeature, loadFeatures } from '../features/load';
import { linearWidth } from '../features/resolve';
import { classify, type ClassifyOptions } from './classify';
import { compareClusters } from './clustering';
import { explain } from './explanation';
import type { Batch } from './plan';
import { rankFeatures } from './ranking';
import { type Target, targetOf } from './target';
import type { Proxies, ProxyResult, ProxySummary } from './types';

const MAX_ROWS = new Limit('EVENHAND_MAX_PROXY_ROWS', 20_000);

/** The search for neighbours costs rows² × columns, so more columns than this get fewer rows. */
const WIDTH_AT_ROW_LIMIT = 128;

type Findings = Omit<Proxies, 'proxySummaries'>;

export async function analyseBatch(
  context: AuditContext,
  { attributes, features, where }: Batch,
  options: ClassifyOptions,
): Promise<Proxies> {
  const rowCount = await context.counter.rowCount();
  const loaded = await loadFeatures(context, {
    analysis: `The search for proxies of ${quoteAll(attributes.map(({ name }) => name))}`,
    features,
    variables: attributes,
    where,
    rowLimit: MAX_ROWS,
    affordableRows: MAX_ROWS.value * Math.sqrt(WIDTH_AT_ROW_LIMIT / linearWidth(features)),
    seed: options.seed,
  });
  const { rows, population } = loaded;
  const points = encodeLinear(loaded.features, rows);
  const all = attributes.map((attribute, at) => targetOf(attribute, loaded.codes[at], options));
  const targets = all.filter((target) => !obstacle(target, points, options));
  targets.forEach((target) => noteSmallGroups(context, target, options));

  const found = await examine(context, loaded.features, points, targets, options);

  const proxySummaries = all.map((target): ProxySummary => {
    const { attribute } = target;
    const reason = obstacle(target, points, options);
    if (!reason) {
      const counts = {
        rows,
        rowsLeftOut: rowCount - population,
        rowsNotSampled: population - rows,
      };
      return { attribute, ...conclude(attribute, found), ...counts };
    }
    const explanation = `Proxies of ${quote(attribute)} were not looked for: ${reason}.`;
    context.notify({ code: 'PROXIES_NOT_ANALYSED', message: explanation });
    const counts = { rows: 0, rowsLeftOut: rowCount, rowsNotSampled: 0 };
    return { attribute, predictable: null, explanation, ...counts };
  });
  return { proxySummaries, ...found };
}

async function examine(
  context: AuditContext,
  features: readonly LoadedFeature[],
  points: LinearEncoding,
  targets: readonly Target[],
  options: ClassifyOptions,
): Promise<Findings> {
  if (targets.length === 0) return { proxies: [], proxyFeatures: [], proxyClusterings: [] };
  const { classifiers, clusterCounts: counts, restarts, seed } = options;
  const progress = (step: number) => (fraction: number) =>
    context.reportProgress((step + fraction) / (classifiers.length + 1));
  const proxyFeatures = await rankFeatures(features, targets);
  const proxies: ProxyResult[] = [];
  for (const [step, classifier] of classifiers.entries()) {
    proxies.push(...(await classify(classifier, points, targets, options, progress(step))));
  }
  const clusterings = await kMeans(
    points,
    { counts, restarts, seed },
    progress(classifiers.length),
  );
  const proxyClusterings = targets.flatMap((target) =>
    clusterings.map((clustering, at) => compareClusters(target, clustering, counts[at])),
  );
  return { proxies, proxyFeatures, proxyClusterings };
}

function obstacle(
  { groups, folds }: Target,
  { rows, width }: LinearEncoding,
  { classifiers, neighbours }: ClassifyOptions,
): string | null {
  if (groups.length < 2) return 'it has fewer than two groups to tell apart';
  if (width === 0) return 'no other feature varies in its rows';
  const training = rows - Math.ceil(rows / folds.count);
  if (training >= neighbours || !classifiers.includes('KNN')) return null;
  return `${counted(rows, 'row')} are too few for ${counted(neighbours, 'neighbour')}`;
}

function noteSmallGroups(context: AuditContext, target: Target, { folds }: ClassifyOptions): void {
  const small = target.groups.filter(({ size }) => size < folds).map(({ value }) => value);
  if (small.length === 0) return;
  const message = `Some groups of ${quote(target.attribute)} have fewer rows than the ${folds} folds of the search for proxies: ${quoteAll(small)}. Their recall says little, yet counts fully in the balanced accuracy. Choose groups or set a minimum group size to leave them out.`;
  context.notify({ code: 'GROUPS_SMALLER_THAN_FOLDS', message });
}

function conclude(
  name: string,
  found: Findings,
): Pick<ProxySummary, 'predictable' | 'explanation'> {
  const results = found.proxies.filter(({ attribute }) => attribute === name);
  const features = found.proxyFeatures.filter(({ attribute }) => attribute === name);
  return {
    predictable: results.length > 0 ? results.some((result) => result.betterThanChance) : null,
    explanation: explain(name, results, features),
  };
}
