import * as z from 'zod';
import { defineSection } from '../section';

export const modelComparison = defineSection({
  options: z.strictObject({}),
  impliedBy: ({ otherModels }) => otherModels.length > 0,
  load: () => import('./run.js'),
});
