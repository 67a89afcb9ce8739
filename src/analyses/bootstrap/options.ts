import * as z from 'zod';
import { dataValue } from '../../tables/view-options';
import { RATE_NAMES } from '../metrics/rates';

/** More distributions than this cannot be told apart in one chart. */
export const MOST_GROUPS = 20;

export const resamplingOptions = z.strictObject({
  resamples: z.int().min(1).max(100_000).default(2_000),
  sampleSize: z.int().min(1).max(1_000_000).default(500),
  ownSize: z.boolean().default(false),
  bins: z.int().min(1).max(200).default(30),
  seed: z.int32().default(1),
});
export type ResamplingOptions = z.output<typeof resamplingOptions>;

/** A value that is left out, or null, stands for the rows in which the attribute is missing. */
const key = z.array(z.strictObject({ attribute: z.string(), value: dataValue.optional() }));

/** One test, by its conditions; or with `rate`, one rate in some groups. */
export const bootstrapRequest = resamplingOptions
  .extend({
    output: z.string().optional(),
    class: dataValue.optional(),
    conditions: key.optional(),
    rate: z.enum(RATE_NAMES).optional(),
    groups: z.array(key).min(1).max(MOST_GROUPS).optional(),
  })
  .refine(
    ({ conditions, rate, groups }) => (rate ? groups && !conditions : !groups),
    'Give conditions for a test, or both rate and groups.',
  );
export type BootstrapRequest = z.output<typeof bootstrapRequest>;
