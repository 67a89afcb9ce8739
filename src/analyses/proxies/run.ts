import type { AuditContext } from '../context';
import { analyseBatch } from './batch';
import { planBatches } from './plan';
import type { ProxyOptions } from './section';
import type { Proxies } from './types';

export const check = planBatches;

/** Can the features give away each attribute? */
export async function run(context: AuditContext, given: ProxyOptions): Promise<Proxies> {
  const { seed, confidence } = context.settings;
  const options = { ...given, seed: given.seed ?? seed, confidence };
  const batches = await planBatches(context, options);
  const parts: Proxies[] = [];
  for (const [index, batch] of batches.entries()) {
    const reportProgress = (fraction: number): void =>
      context.reportProgress((index + fraction) / batches.length);
    parts.push(await analyseBatch({ ...context, reportProgress }, batch, options));
  }

  const byAttribute = <Item extends { attribute: string }>(of: (part: Proxies) => Item[]): Item[] =>
    context.attributes.flatMap(({ name }) =>
      parts.flatMap(of).filter(({ attribute }) => attribute === name),
    );
  return {
    proxySummaries: byAttribute((part) => part.proxySummaries),
    proxies: byAttribute((part) => part.proxies),
    proxyFeatures: byAttribute((part) => part.proxyFeatures),
    proxyClusterings: byAttribute((part) => part.proxyClusterings),
  };
}
