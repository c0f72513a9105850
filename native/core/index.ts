export * from './arrays';
export * from './quad';
export * from './random';
export * from './scratch';
export * from './tags';
export * from './tiles';
export * from './vector';
