export * from './climate';
export * from './core/blur';
export * from './ecology';
export * from './magic';
export * from './state';
