import { Float, InputType } from 'type-graphql';
import type { ConditionalTest, TestDecision } from '../../../analyses/conditional-tests/types';
import {
  areAttributes,
  type Condition,
  type Conditions,
  given,
  hasValues,
  is,
  isClass,
  lacksAttributes,
} from '../../lists/conditions';
import { AttributeValueType } from '../../results/values';
import { NullableField } from '../../schema/decorators';
import { type Measure, MEASURES, TestDecisionEnum } from './test';

const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

@InputType({ description: 'Limits, which are included. An undefined value is within none.' })
class RangeInput {
  @NullableField(() => Float, 'The lowest value.') min?: number;
  @NullableField(() => Float, 'The highest value.') max?: number;
}

@InputType({ description: 'Which tests to give. Everything given must hold.' })
export class ConditionalTestFilter {
  @NullableField(() => String, "The output's name.") output?: string;
  @NullableField(() => String, 'The class tested, in any spelling.') class?: string;
  @NullableField(() => [AttributeValueType], 'Conditions that the test must have, among others.')
  conditions?: AttributeValueType[];
  @NullableField(() => [String], 'Attributes that the test must leave open.') open?: string[];
  @NullableField(
    () => [String],
    'Conditions on exactly these attributes. Empty for the unconditioned tests.',
  )
  attributes?: string[];
  @NullableField(() => TestDecisionEnum, 'The decision by p-value.') decision?: TestDecision;
  @NullableField(() => TestDecisionEnum, 'The decision by F1.') f1Decision?: TestDecision;
  @NullableField(
    () => Boolean,
    "True lists the tests whose decision differs from the class's unconditioned one.",
  )
  isReversal?: boolean;
}

for (const name of MEASURE_NAMES) {
  NullableField(() => RangeInput, MEASURES[name])(ConditionalTestFilter.prototype, name);
}

export type TestFilter = ConditionalTestFilter & Partial<Record<Measure, RangeInput>>;

export function testConditions(where: TestFilter): Conditions<ConditionalTest> {
  const ranges = MEASURE_NAMES.map((name) => [name, given(where[name], isWithin)]);
  return {
    output: is(where.output),
    class: isClass(where.class),
    decision: is(where.decision),
    f1Decision: is(where.f1Decision),
    isReversal: is(where.isReversal),
    ...Object.fromEntries(ranges),
    conditions: [
      ...areAttributes(where.attributes),
      ...hasValues(where.conditions),
      ...lacksAttributes(where.open),
    ],
  };
}

function isWithin({ min, max }: RangeInput): Condition<number | null> {
  return (value) => value !== null && value >= (min ?? -Infinity) && value <= (max ?? Infinity);
}
