import * as z from 'zod';
import { defineSection } from '../section';

export const numericErrors = defineSection({
  options: z.strictObject({}),
  impliedBy: ({ model }) => !!model?.numericOutputs.length,
  load: () => import('./run.js'),
});
