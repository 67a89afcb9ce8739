import * as z from 'zod';
import { dataValue } from '../../tables/view-options';
import { defineSection } from '../section';

/** How applicant records usually say that a person's sex or race is not known. */
const USUAL_UNKNOWNS = [
  'unknown',
  'undisclosed',
  'not disclosed',
  'not specified',
  'declined',
  'decline to self-identify',
  'prefer not to say',
  'na',
  'n/a',
  'null',
];

const options = z.strictObject({
  sexColumn: z.string(),
  raceColumn: z.string(),
  unknownValues: z.array(dataValue).default(USUAL_UNKNOWNS),
  excludeSmallCategories: z.boolean().default(false),
});
export type LocalLaw144Options = z.output<typeof options>;

export const localLaw144 = defineSection({ options, load: () => import('./run.js') });
