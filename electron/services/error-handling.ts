import { getErrorMessage, UserError } from '@shared/base/diagnostics/diagnostic';
import type { CallResult } from '@shared/api/rpc/transport';

const CAUSE_BY_ERROR_CODE: Record<string, string> = {
  ENOENT: 'does not exist',
  EACCES: 'is read-only or not yours to open. Check its permissions',
  EPERM: 'is read-only or locked by another program',
  EBUSY: 'is in use by another program',
  EROFS: 'is on a read-only disk',
  ENOSPC: 'cannot be written, since the disk is full. Free some space and try again',
  EDQUOT: 'cannot be written, since your disk quota is used up',
  EFBIG: 'is larger than this disk lets a file be',
  EISDIR: 'is a folder, where a file is needed',
  ENOTDIR: 'has a file in its path, where a folder is needed',
  EEXIST: 'already exists',
  ELOOP: 'is a link that leads back to itself',
  ENAMETOOLONG: 'has too long a name',
  EIO: 'could not be read or written: the disk reported a fault',
};

export const getErrorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/**
 * Converts `error` to a `UserError` about the file `path`. Returns `undefined` if `error` is neither a `UserError` nor
 * a file system error with a code in `CAUSE_BY_ERROR_CODE`.
 */
export function toUserError(error: unknown, path?: string): UserError | undefined {
  if (error instanceof UserError) return error;
  const cause = CAUSE_BY_ERROR_CODE[getErrorCode(error) ?? ''];
  if (!cause) return undefined;
  return new UserError('disk', `${path ?? (error as NodeJS.ErrnoException).path ?? 'The file'} ${cause}.`);
}

/** Returns the result or error of `operation` as data that can be posted to another thread or process. */
export async function captureOutcome(operation: () => unknown): Promise<CallResult> {
  try {
    return { value: await operation() };
  } catch (error) {
    const userError = toUserError(error);
    if (userError)
      return { failure: { code: userError.code, message: userError.message, diagnostics: userError.diagnostics } };
    console.error(error);
    return { failure: { message: getErrorMessage(error) } };
  }
}

/** Returns the result of `read`, or `undefined` if the file or directory does not exist. */
export function ignoreMissingFile<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (getErrorCode(error) === 'ENOENT' || getErrorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/**
 * Runs `write`, ignoring known file system errors and any `UserError`, so that a full or read-only disk does not fail
 * an optional write.
 */
export function ignoreDiskErrors(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!toUserError(error)) throw error;
  }
}
