import { InputType } from 'type-graphql';
import { areAttributes, type Conditions, is, isClass } from '../lists/conditions';
import { NullableField } from '../schema/decorators';

/** What most results can be filtered by. */
@InputType()
export abstract class ScopeFilter {
  @NullableField(() => String, "The output's name.") output?: string;
  @NullableField(() => String, 'The class taken as positive, in any spelling.')
  positiveClass?: string;
  @NullableField(() => [String], 'Exactly this set of attributes, in any order.')
  attributes?: string[];
}

interface Scoped {
  output: string | null;
  positiveClass: string | null;
  attributes: string[];
}

export function scopeOf(where: ScopeFilter | null | undefined): Conditions<Scoped> {
  return {
    output: is(where?.output),
    positiveClass: isClass(where?.positiveClass),
    attributes: areAttributes(where?.attributes),
  };
}
