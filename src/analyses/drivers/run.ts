import { criticalValue } from '../../stats/normal';
import type { AuditContext } from '../context';
import { describeDriver, describePredictor, sidesOf } from './describe';
import { explainDrivers } from './explanation';
import { testHypothesis } from './hypothesis';
import { judgeUnits } from './misalignment';
import { giveNotices } from './notices';
import { planDrivers } from './plan';
import { fitPredictors } from './predictors';
import type { DriversOptions } from './section';
import { measureSignals } from './signal';
import { loadStudy } from './study';
import type { Drivers } from './types';

export const check = planDrivers;

export async function run(
  context: AuditContext,
  options: DriversOptions,
): Promise<{ drivers: Drivers }> {
  const alpha = 1 - context.settings.confidence;
  const z = criticalValue(alpha);
  const progressFrom = (start: number, end: number) => (fraction: number) =>
    context.reportProgress(start + fraction * (end - start));

  const plan = await planDrivers(context, options);
  const study = await loadStudy(context, plan, options.seed ?? context.settings.seed);
  giveNotices(context, options, plan, study);
  context.reportProgress(0.1);

  const predictors = await fitPredictors(study, plan, progressFrom(0.1, 0.6));
  const predictor = predictors.decision;
  const findings = judgeUnits(predictors, plan.units, alpha);
  const ofInterest = plan.units.filter(
    ({ isGroup, features }, index) =>
      isGroup ||
      features[0].kind === 'EMBEDDING' ||
      (findings[index] === 'MISALIGNED' && plan.knownFactors.length > 0),
  );
  const onProgress = progressFrom(0.6, 0.9);
  const signals = await measureSignals(study, plan, ofInterest, predictor, { z, onProgress });

  const sides = sidesOf(predictors, plan);
  const decision = describePredictor(sides[0], study.decision, study, z);
  const signal = decision.betterThanChance ? predictor.logOdds : null;
  const drivers = {
    output: plan.output.name,
    positiveClass: plan.output.classes.values[plan.positiveClass],
    rowCount: study.rows,
    rowsWithoutDecision: plan.rowsWithoutDecision,
    decision,
    outcome: describePredictor(sides[1], study.outcome, study, z),
    features: plan.units
      .map((unit, index) => describeDriver(unit, sides, findings[index], signals.get(unit), z))
      .sort((a, b) => (b.decisionImportance.value ?? 0) - (a.decisionImportance.value ?? 0)),
    morph: options.morph
      ? (await import('./morph.js')).morphRows(
          study,
          plan,
          predictor,
          signal ? study.heldOut : [],
          options.morph,
        )
      : null,
    hypotheses: plan.hypotheses.map((hypothesis) => testHypothesis(study, hypothesis, signal, z)),
  };
  return { drivers: { ...drivers, explanation: explainDrivers(drivers) } };
}
