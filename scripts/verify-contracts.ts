import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { junitReport } from '../contracts/kit/junit-report';
import { HELP, parseOptions, type Options } from '../contracts/kit/options';
import { startPactVerifier } from '../contracts/kit/pact-verifier';
import { CannotRun, isVerified, messageOf, resultOf, type Result } from '../contracts/kit/results';
import { textReport } from '../contracts/kit/text-report';
import { verifyBackend } from '../contracts/kit/verify-backend';

function writeJunit({ junit }: Options, results: Result[]): void {
  if (junit === undefined) return;
  // npm runs a script in the package's folder, and says here where the command was typed.
  const file = resolve(process.env['INIT_CWD'] ?? '.', junit);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, junitReport(results));
  } catch (error) {
    throw new CannotRun(`Cannot write the --junit report: ${messageOf(error)}`);
  }
}

async function verify(options: Options): Promise<number> {
  // A run that stops early must not leave an older, green report behind.
  const wholeRun = { suite: 'run', operation: 'contracts:verify', scenario: 'the run finishes' };
  writeJunit(options, [resultOf(wholeRun, ['The run did not finish. Its output says why.'])]);

  const interruption = new AbortController();
  process.on('SIGINT', () => interruption.abort()).on('SIGTERM', () => interruption.abort());
  const verifier = startPactVerifier();
  const results = await verifyBackend(options, verifier, interruption.signal).finally(verifier.close);
  console.log(textReport(results));
  if (interruption.signal.aborted) throw new CannotRun('The run was interrupted.');
  writeJunit(options, results);
  return isVerified(results) ? 0 : 1;
}

const args = process.argv.slice(2);
try {
  if (args.includes('--help') || args.includes('-h')) console.log(HELP);
  else process.exitCode = await verify(parseOptions(args, process.env));
} catch (error) {
  if (!(error instanceof CannotRun)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
