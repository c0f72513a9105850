import { UserError } from './diagnostic';

/** Returns the result of `compute`, or the `UserError` that it throws. Any other error propagates. */
export function catchUserError<Result>(compute: () => Result): Result | UserError {
  try {
    return compute();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
