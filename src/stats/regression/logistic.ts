import { logLoss, sigmoid } from '../log-odds';
import { dot } from '../points';
import { type Design, fitted, normalEquations } from './design';
import { type Solution, solveInOrder } from './solve';

interface Coefficient {
  value: number;
  standardError: number;
}

/** REDUNDANT: constant, or fixed by earlier terms. SEPARATED: its best value is infinite. */
export type TermFit = Coefficient | 'REDUNDANT' | 'SEPARATED';

const MOST_STEPS = 100;
/** Newton's method stops once a step promises to lower the deviance by less than this. */
const CONVERGED = 1e-6;
/** By then only a coefficient on its way to infinity still moves some row's log-odds this far. */
const STILL_MOVING = 0.01;
const PERFECT_LOSS = 0.01;

/**
 * Maximum-likelihood logistic regression, term by term. When some terms separate the classes in
 * part of the rows, the others still get their estimates, which come from the remaining rows.
 */
export function fitLogistic(design: Design, target: Uint8Array): TermFit[] {
  let beta: Float64Array = new Float64Array(design.origins.length);
  let step = newtonStep(design, target, beta);
  for (let count = 0, isLast = false; count < MOST_STEPS && !isLast; count++) {
    isLast = !(step.promise > CONVERGED);
    beta = descend(design, target, beta, step);
    step = newtonStep(design, target, beta, step.isRedundant);
  }

  return design.sizes.map((size, term) => {
    if (step.isRedundant[term]) return 'REDUNDANT';
    const contrast = contrastOf(design, term);
    const lastMove = dot(contrast, step.beta);
    const covariances = step.inverse.map((line) => dot(line, contrast));
    const standardError = Math.sqrt(dot(contrast, covariances));
    const isSettled = Math.abs(lastMove) * size < STILL_MOVING && standardError > 0;
    if (!isSettled || step.loss < PERFECT_LOSS) return 'SEPARATED';
    return { value: dot(contrast, beta) + lastMove, standardError };
  });
}

interface Step extends Solution {
  loss: number;
  promise: number;
}

function newtonStep(
  design: Design,
  target: Uint8Array,
  beta: Float64Array,
  redundant?: boolean[],
): Step {
  const logOdds = fitted(design, beta);
  const misses = logOdds.map((value, row) => sigmoid(target[row] ? -value : value));
  const equations = normalEquations(
    design,
    misses.map((miss) => miss * (1 - miss)),
    misses.map((miss, row) => (target[row] ? miss : -miss)),
  );
  const solution = solveInOrder(equations, redundant);
  const promise = dot(solution.beta, equations.vector);
  return { ...solution, promise, loss: logLoss(target, logOdds) };
}

/** Takes the step, halved until it does not overshoot. */
function descend(design: Design, target: Uint8Array, beta: Float64Array, step: Step): Float64Array {
  for (let length = 1; length > Number.EPSILON; length /= 2) {
    const next = beta.map((value, term) => value + length * step.beta[term]);
    if (logLoss(target, fitted(design, next)) <= step.loss + CONVERGED) return next;
  }
  return beta;
}

/** A term's coefficient as a sum of the fitted ones. Only the intercept depends on the origins. */
function contrastOf({ origins }: Design, term: number): number[] {
  return origins.map((origin, other) => (other === term ? 1 : term === 0 ? -origin : 0));
}
