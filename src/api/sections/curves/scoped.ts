import { ArgsType, InputType, ObjectType } from 'type-graphql';
import { type Conditions } from '../../lists/conditions';
import type { List } from '../../lists/list';
import { pageOfView } from '../../lists/views';
import { scopeOf, ScopeFilter } from '../../results/scope';
import { Field, NullableField } from '../../schema/decorators';
import { type Page, PageArgs } from '../../schema/paging';

/** What every result about scores starts with. */
@ObjectType()
export abstract class ScoreResult {
  @Field(() => String, "The output's name.") output!: string;
  @Field(() => String, 'The class that the rates are about.') positiveClass!: string;
  @Field(() => [String], 'The attributes that are crossed.') attributes!: string[];
}

@InputType({ description: 'Which results to give. All conditions must hold.' })
class ScoreResultFilter extends ScopeFilter {}

@ArgsType()
export class ScoreResultsArgs extends PageArgs {
  @NullableField(() => ScoreResultFilter, 'Default: all.') where?: ScoreResultFilter;
}

export async function pageInScope<Item extends ScoreResult>(
  results: List<Item> | null,
  args: ScoreResultsArgs,
): Promise<Page<Item> | null> {
  return results && pageOfView(results, args, { where: scopeOf(args.where) as Conditions<Item> });
}
