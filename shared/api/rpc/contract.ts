import type { Static, TSchema } from 'typebox';

/** A request from the page to the services. `args` is the schema that validates its argument on receipt. */
export interface Call<Args, Result> {
  name: string;
  args: TSchema;
  /** A phantom property for type inference. It is never set. */
  signature?: (args: Args) => Result;
}

/** A message from the services to the page. */
export interface RpcNotification<Payload> {
  name: string;
  /** A phantom property for type inference. It is never set. */
  payload?: Payload;
}

/**
 * Defines a call, as `defineCall<Result>()(name, schema)`. It is curried because TypeScript cannot infer only some type
 * arguments.
 */
export const defineCall =
  <Result = void>() =>
  <Args extends TSchema>(name: string, args: Args): Call<Static<Args>, Result> => ({ name, args });

export const defineNotification = <Payload>(name: string): RpcNotification<Payload> => ({ name });

/** The page's interface to the services, over Electron's port or the browser host's socket. */
export interface Host {
  /** Sends a request. Rejects with a `UserError` if the user can fix the cause. */
  call<Args, Result>(call: Call<Args, Result>, args: Args): Promise<Result>;
  /** Subscribes `listener` to `notification`, and returns the function that unsubscribes it. */
  on<Payload>(notification: RpcNotification<Payload>, listener: (payload: Payload) => void): () => void;
}
