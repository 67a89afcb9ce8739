import 'reflect-metadata';
import { Field as TypeGraphqlField, registerEnumType } from 'type-graphql';

type TypeThunk = NonNullable<Parameters<typeof TypeGraphqlField>[0]>;
type Decorator = ReturnType<typeof TypeGraphqlField>;

/** A field that is never null. The description is a parameter so that none can be left out. */
export function Field(type: TypeThunk, description: string): Decorator {
  return TypeGraphqlField(type, { description });
}

export function NullableField(type: TypeThunk, description: string): Decorator {
  return TypeGraphqlField(type, { description, nullable: true });
}

/** An enum from its values' descriptions. Resolvers get the plain strings, whatever `nameOf` shows. */
export function defineEnum<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
  nameOf = (value: string): string => value,
): object {
  const entries = Object.entries<string>(values);
  const type = Object.fromEntries(entries.map(([value]) => [nameOf(value), value]));
  const valuesConfig = Object.fromEntries(
    entries.map(([value, text]) => [nameOf(value), { description: text }]),
  );
  registerEnumType(type, { name, description, valuesConfig });
  return type;
}
