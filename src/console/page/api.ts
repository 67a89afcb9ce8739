import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import type { ProblemFragment as Problem } from './generated/operations';
import { credentials, openSocket } from './session';

/** What the server refused, each with the path of the input at fault if it named one. */
export class Refusal extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map(({ message }) => message).join(' '));
  }
}

export function refuse(message: string, ...field: string[]): never {
  throw new Refusal([{ message, field }]);
}

/** The window gets this event when the server asks for a token. */
export const TOKEN_NEEDED = 'evenhand:token-needed';

export async function call(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, { ...init, headers: { ...init.headers, ...credentials() } });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(TOKEN_NEEDED));
  // A proxy in front of the server answers in its own way.
  if (!response.headers.get('Content-Type')?.includes('json'))
    refuse(`The request failed with HTTP status ${response.status}.`);
  throw new Refusal(((await response.json()) as { errors: Problem[] }).errors);
}

export async function request<Result, Variables>(
  operation: TypedDocumentNode<Result, Variables>,
  variables: Variables,
): Promise<Result> {
  const response = await call('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: print(operation), variables }),
  });
  const { data, errors } = (await response.json()) as { data: Result; errors?: Problem[] };
  if (errors) throw new Refusal(errors);
  return data;
}

/** A mutation's payload, unless it has user errors. */
export function accepted<Payload extends { userErrors: Problem[] }>(payload: Payload): Payload {
  if (payload.userErrors.length > 0) throw new Refusal(payload.userErrors);
  return payload;
}

const socket = openSocket(credentials);

/** Returns the function that unsubscribes. */
export function subscribe<Result, Variables extends Record<string, unknown>>(
  operation: TypedDocumentNode<Result, Variables>,
  variables: Variables,
  onEvent: (event: Result) => void,
  onError: (message: string) => void,
): () => void {
  return socket.subscribe<Result>(
    { query: print(operation), variables },
    {
      next: ({ data, errors }) => (errors ? onError(errors[0].message) : onEvent(data!)),
      error: (error) =>
        onError(
          Array.isArray(error)
            ? (error[0] as Error).message
            : 'The connection to the server was lost.',
        ),
      complete: () => undefined,
    },
  );
}
