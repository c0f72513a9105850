export { hasEnvironment } from './world-comparisons';
