import { Float, InputType, Int, ObjectType } from 'type-graphql';
import type { Estimate } from '../../analyses/estimate';
import type { AttributeValue } from '../../analyses/group-key';
import { METRICS, type Metric } from '../../analyses/metrics/catalogue';
import type { Confusion } from '../../analyses/metrics/performance';
import type { Verdict } from '../../analyses/verdict';
import { defineEnum, Field, NullableField } from '../schema/decorators';

export const MetricEnum = defineEnum(
  'Metric',
  'What must be alike across groups.',
  Object.fromEntries(
    Object.entries(METRICS).map(([name, { definition }]) => [name, definition]),
  ) as Record<Metric, string>,
);

export const VerdictEnum = defineEnum<Verdict>('Verdict', 'What the rows show about a gap.', {
  PASS: 'The gap is within the tolerance, even allowing for chance.',
  FAIL: 'The gap is beyond the tolerance, even allowing for chance and for the number of comparisons.',
  INCONCLUSIVE: 'The rows are too few to tell, or a value is undefined.',
});

@ObjectType('Estimate', {
  description: 'A number with its confidence interval, or the reason why it has none.',
})
export class EstimateType implements Estimate {
  @NullableField(() => Float, 'Null when undefined; never 0 in its place.') value!: number | null;
  @NullableField(() => Float, "The interval's lower limit.") low!: number | null;
  @NullableField(() => Float, 'The upper limit. Null beside a lower limit means unbounded.') high!:
    number | null;
  @NullableField(() => String, 'Why there is no value.') undefinedBecause!: string | null;
  @NullableField(() => Float, "A rate's numerator; with weights, the effective count.")
  count?: number;
  @NullableField(() => Float, "A rate's denominator; with weights, the effective size.")
  size?: number;
}

@ObjectType('Confusion', {
  description: 'The rows that have both a label and a prediction, unweighted.',
})
export class ConfusionType implements Confusion {
  @Field(() => Int, 'Actually positive, predicted positive.') truePositives!: number;
  @Field(() => Int, 'Actually negative, predicted positive.') falsePositives!: number;
  @Field(() => Int, 'Actually positive, predicted negative.') falseNegatives!: number;
  @Field(() => Int, 'Actually negative, predicted negative.') trueNegatives!: number;
}

@ObjectType('AttributeValue', { description: 'One value of one attribute.' })
@InputType('AttributeValueInput', { description: 'One value of one attribute, in any spelling.' })
export class AttributeValueType implements AttributeValue {
  @Field(() => String, "The attribute's column.") attribute!: string;
  @NullableField(() => String, 'Null stands for the rows in which the attribute is missing.')
  value!: string | null;
}
