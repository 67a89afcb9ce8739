import { mapInterval } from '../../stats/intervals';
import { meanInterval, type Moments } from '../../stats/means';
import { type Estimate, estimateOf, noEstimate } from '../estimate';
import type { MeanName } from './types';

interface Mean {
  /** SQL for what is averaged, in terms of `predicted` and `actual`. */
  of: string;
  /** The rows that it is taken over, to complete "The group has no …". */
  amongWords: string;
  /** An increasing function, applied to the mean and to its limits. */
  finish?(mean: number): number;
}

const amongWords = 'rows with both a label and a prediction';

export const MEANS: Record<MeanName, Mean> = {
  meanPrediction: { of: 'predicted', amongWords: 'rows with a prediction' },
  meanActual: { of: 'actual', amongWords: 'rows with a label' },
  meanError: { of: 'predicted - actual', amongWords },
  meanAbsoluteError: {
    of: 'abs(predicted - actual)',
    amongWords,
    finish: (mean) => Math.max(0, mean),
  },
  rootMeanSquaredError: {
    of: '(predicted - actual) * (predicted - actual)',
    amongWords,
    finish: (mean) => Math.sqrt(Math.max(0, mean)),
  },
};
export const MEAN_NAMES = Object.keys(MEANS) as MeanName[];

export function estimateMean(name: MeanName, moments: Moments, alpha: number): Estimate {
  const { amongWords, finish = (mean: number): number => mean } = MEANS[name];
  if (moments.weights === 0) return noEstimate(`The group has no ${amongWords}.`);
  const interval = mapInterval(meanInterval(moments, alpha), finish);
  return estimateOf(interval, 'The values are too large to add up.');
}
