// The types of the module that build/quickjs.ts writes.
export declare const QUICKJS_BASE64: string;
