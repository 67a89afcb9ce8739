import { InputType } from 'type-graphql';
import { type ConditionalTest, TEST_DECISIONS } from '../../../analyses/conditional-tests/types';
import { inOrderOf, ranksOfKeyParts, ranksOfTexts, type SortKey } from '../../lists/sorting';
import { defineEnum, Field, NullableField } from '../../schema/decorators';
import { MEASURES } from './test';

const FIELDS = {
  output: "The output's name.",
  class: 'The class, with numbers in numeric order.',
  conditions: 'The conditions as they read, the unconditioned test first.',
  decision: 'REJECT, then FAIL_TO_REJECT, then UNKNOWN.',
  f1Decision: 'The decision by F1, in the same order.',
  ...MEASURES,
};
type TestField = keyof typeof FIELDS;

export const TestFieldEnum = defineEnum(
  'ConditionalTestField',
  'A field of a conditional test.',
  FIELDS,
  (name) => name.replace(/[A-Z]/g, '_$&').toUpperCase(),
);

@InputType({ description: 'One key to sort tests by. Undefined values come last.' })
export class ConditionalTestOrder {
  @Field(() => TestFieldEnum, 'What to sort by.') by!: TestField;
  @NullableField(() => Boolean, 'Highest first.') descending?: boolean;
}

export function sortKeysOf(orders: readonly ConditionalTestOrder[]): SortKey<ConditionalTest>[] {
  // A field that is named again can break no tie.
  const firsts = new Map<TestField, ConditionalTestOrder>();
  for (const order of orders) if (!firsts.has(order.by)) firsts.set(order.by, order);
  return [...firsts.values()].map(({ by, descending }) => ({ ...sortKeyOf(by), descending }));
}

function sortKeyOf(field: TestField): SortKey<ConditionalTest> {
  switch (field) {
    case 'output':
    case 'class':
      return { field, ranksOf: ranksOfTexts };
    case 'conditions':
      return { field, ranksOf: ranksOfKeyParts };
    case 'decision':
    case 'f1Decision':
      return { field, ranksOf: inOrderOf(TEST_DECISIONS) };
    default:
      return { field };
  }
}
