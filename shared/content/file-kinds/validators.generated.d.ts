// The types of the module that build/validators.ts writes.
import type { ValidateFunction } from 'ajv';
import type { FileKindId } from './file-kinds';

export declare const VALIDATORS: Record<FileKindId, ValidateFunction>;
