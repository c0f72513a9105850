export { addCoverageGoal } from './new-goal';
