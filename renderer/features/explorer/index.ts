export { flattenOutline, buildOutline } from './outline';
export { getSelectionActions } from './row-actions';
