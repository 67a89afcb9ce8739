import { Arg, ID } from 'type-graphql';

export const IdArg = (): ReturnType<typeof Arg> =>
  Arg('id', () => ID, { description: 'Which one.' });

export const NameArg = (): ReturnType<typeof Arg> =>
  Arg('name', () => String, { description: 'The new name.' });
