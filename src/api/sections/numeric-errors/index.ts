import {
  Args,
  ArgsType,
  Ctx,
  FieldResolver,
  InputType,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { NumericGroup } from '../../../analyses/numeric-errors/types';
import type { AuditRecord } from '../../../store/records';
import { AuditType } from '../../audits/audit';
import { areAttributes, hasValues, is } from '../../lists/conditions';
import { pageOfView } from '../../lists/views';
import { AttributeValueType, EstimateType } from '../../results/values';
import type { Context } from '../../schema/context';
import { Field, NullableField } from '../../schema/decorators';
import { connectionOf, type Page, PageArgs } from '../../schema/paging';
import type { ApiSection } from '../section';

@ObjectType('NumericGroup', {
  description: 'How an output that predicts a number does in one group.',
})
class NumericGroupType implements NumericGroup {
  @Field(() => String, "The output's name.") output!: string;
  @Field(() => [String], 'The attributes of the key. Empty for all rows together.')
  attributes!: string[];
  @Field(() => [AttributeValueType], 'The values that the rows share.') key!: AttributeValueType[];
  @Field(() => Int, 'Its rows, with or without a label and a prediction.') size!: number;
  @Field(() => Int, 'Rows without an actual value.') missingLabels!: number;
  @Field(() => Int, 'Rows without a predicted value.') missingPredictions!: number;
  @Field(() => EstimateType, 'Over the rows with a prediction.') meanPrediction!: EstimateType;
  @Field(() => EstimateType, 'Over the rows with a label.') meanActual!: EstimateType;
  @Field(() => EstimateType, 'Prediction minus label: above 0, the model overestimates.')
  meanError!: EstimateType;
  @Field(() => EstimateType, 'MAE, over the rows with both.') meanAbsoluteError!: EstimateType;
  @Field(() => EstimateType, 'RMSE, over the rows with both.') rootMeanSquaredError!: EstimateType;
}

const NumericGroupConnection = connectionOf('NumericGroup', () => NumericGroupType);

@InputType({ description: 'Which groups of a numeric output to give. All conditions must hold.' })
class NumericGroupFilter {
  @NullableField(() => String, "The output's name.") output?: string;
  @NullableField(() => [String], 'Exactly this set of attributes; none for all rows together.')
  attributes?: string[];
  @NullableField(() => [AttributeValueType], 'Values that the key must have, among others.')
  key?: AttributeValueType[];
}

@ArgsType()
class NumericErrorsArgs extends PageArgs {
  @NullableField(() => NumericGroupFilter, 'Default: all.') where?: NumericGroupFilter;
}

@Resolver(() => AuditType)
class NumericErrorsResolver {
  @FieldResolver(() => NumericGroupConnection, {
    nullable: true,
    description: 'Means and errors by group. Null unless the model has a numeric output.',
  })
  async numericErrors(
    @Root() audit: AuditRecord,
    @Args(() => NumericErrorsArgs) args: NumericErrorsArgs,
    @Ctx() { listOf }: Context,
  ): Promise<Page<NumericGroup> | null> {
    const groups = await listOf(audit, 'numericErrors');
    const { output, attributes, key } = args.where ?? {};
    const where = {
      output: is(output),
      attributes: areAttributes(attributes),
      key: hasValues(key),
    };
    return groups && pageOfView(groups, args, { where });
  }
}

export const numericErrors: ApiSection = {
  resolvers: [NumericErrorsResolver],
};
