import * as z from 'zod';
import { dataValue } from '../../tables/view-options';
import { defineSection } from '../section';
import { PROXY_CLASSIFIERS, VALIDATIONS } from './types';

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

const options = z.strictObject({
  features: z.array(z.string()).min(1, 'Give at least one feature column.'),
  categorical: z.array(z.string()).default([]),
  groups: z
    .array(z.strictObject({ attribute: z.string(), values: z.array(dataValue) }))
    .default([]),
  classifiers: z
    .array(z.enum(PROXY_CLASSIFIERS))
    .transform(distinct)
    .default([...PROXY_CLASSIFIERS]),
  validations: z
    .array(z.enum(VALIDATIONS))
    .min(1, 'Give at least one, or leave the list out.')
    .transform(distinct)
    .default([...VALIDATIONS]),
  neighbours: z.int().min(1).max(100).default(3),
  folds: z.int().min(2).max(20).default(5),
  clusterCounts: z.array(z.int().min(2).max(20)).transform(distinct).default([2, 3, 4, 5]),
  restarts: z.int().min(1).max(50).default(10),
  seed: z.int32().optional(),
});
export type ProxyOptions = z.output<typeof options>;

export const proxies = defineSection({
  options,
  scansRows: true,
  load: () => import('./run.js'),
});
