// Old versions of Node must be able to load this file, so it keeps to old syntax.
import { nodeVersionProblem } from './node-version.js';

/**
 * Runs a command's work on a supported Node, and turns a failure into one line.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function bootstrap(work) {
  try {
    const problem = nodeVersionProblem(process.versions.node);
    if (problem) throw new Error(problem);
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
