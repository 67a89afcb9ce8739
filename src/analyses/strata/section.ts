import * as z from 'zod';
import { defineSection } from '../section';

const options = z.strictObject({
  columns: z.array(z.string()).min(1, 'Give at least one control column.'),
});
export type StrataOptions = z.output<typeof options>;

export const strata = defineSection({ options, load: () => import('./run.js') });
