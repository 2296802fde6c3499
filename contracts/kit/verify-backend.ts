import { zUiSettings } from '@/generated/validators';
import { ACCESS_CHECKS } from '../checks/access';
import type { Check } from '../checks/check';
import { DEVICE_CHECKS } from '../checks/devices';
import { LIVE_ANSWER_CHECKS } from '../checks/live-answers';
import { PROFILE_CHECKS } from '../checks/profiles';
import { STATES } from '../provider-states';
import { Account } from './account';
import { exchange } from './http';
import type { Options } from './options';
import { CORE, readContracts, subjectOf } from './pact-files';
import type { PactVerifier } from './pact-verifier';
import { CannotRun, resultOf, Skip, type Result } from './results';
import { NEEDS_DISPOSABLE, playScene, type Run } from './scene';
import { Secrets } from './secrets';
import { Session } from './session';
import { verifyContract } from './verify-contract';

const LONGEST_REASON = 400;
// Access comes last, as some backends end a session that sends a wrong XSRF token.
const BEHAVIOUR_CHECKS = [...PROFILE_CHECKS, ...DEVICE_CHECKS, ...ACCESS_CHECKS];

const isChosen = ({ options: { operations } }: Run, { operation }: { operation: string }): boolean =>
  operations.length === 0 || operations.includes(operation);

/** What would fail every check alike is said once. */
async function requireReachable({ options, givenSession }: Run): Promise<void> {
  const { status } = await new Account(options.url, givenSession).send('GET', '/api/info');
  if (options.stateUrl) await exchange(options.stateUrl, { method: 'HEAD' });
  else if (!givenSession.isEmpty && [401, 403].includes(status)) {
    throw new CannotRun(`The backend refused the session you gave: GET /api/info answered ${status}.`);
  }
}

async function readFeatures(run: Run): Promise<{ features: string[]; errors: unknown[] }> {
  let features: string[] = [];
  const errors = await playScene(run, async (scene) => {
    // Some backends list their features to anyone.
    await scene.given(STATES.signedIn).catch((error) => {
      if (!(error instanceof Skip)) throw error;
    });
    const answer = await scene.account.send('GET', '/api/settings/ui');
    if (!answer.ok && scene.account.session.isEmpty) throw new Skip('Listing extensions needs a session.');
    const settings = await scene.account.read('/api/settings/ui', zUiSettings);
    features = settings.features.filter(({ enabled }) => enabled).map(({ id }) => id);
  });
  return { features, errors };
}

async function verifyContracts(run: Run, verifier: PactVerifier): Promise<Result[]> {
  const results: Result[] = [];
  let listed: Awaited<ReturnType<typeof readFeatures>> | undefined;
  for (const { name, pact } of readContracts()) {
    const interactions = pact.interactions.filter((one) => isChosen(run, subjectOf(name, one)));
    if (interactions.length === 0) continue;
    if (name === CORE || (listed ??= await readFeatures(run)).features.includes(name)) {
      results.push(...(await verifyContract(run, { name, pact: { ...pact, interactions } }, verifier)));
    } else {
      const errors =
        listed.errors.length > 0 ? listed.errors : [new Skip(`The backend does not list '${name}'.`)];
      results.push(...interactions.map((one) => resultOf(subjectOf(name, one), errors)));
    }
  }
  return results;
}

async function runChecks(run: Run, suite: 'live answers' | 'behaviour', checks: Check[]): Promise<Result[]> {
  const results: Result[] = [];
  const writes = suite === 'behaviour';
  for (const check of checks.filter((one) => isChosen(run, one))) {
    const errors = await playScene(run, async (scene) => {
      if (writes && !run.options.disposable) throw new Skip(NEEDS_DISPOSABLE);
      await scene.given(STATES.signedIn);
      if (writes) await scene.startWriting();
      await check.run(scene);
    });
    results.push(resultOf({ suite, ...check }, errors));
  }
  return results;
}

/** Runs the contracts and the checks. No credential is left in what it returns or throws. */
export async function verifyBackend(
  options: Options,
  verifier: PactVerifier,
  signal?: AbortSignal,
): Promise<Result[]> {
  const secrets = new Secrets();
  const givenSession = new Session(secrets);
  for (const [name, value] of options.headers) givenSession.addHeader(name, value);
  for (const value of options.stateUrl?.searchParams.values() ?? []) secrets.add(value);
  const run = { options, secrets, givenSession, signal };

  // Hiding comes before cutting, which could leave half a secret.
  function printable(reason: string): string {
    const line = secrets.hide(reason).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
    return line.length > LONGEST_REASON ? `${line.slice(0, LONGEST_REASON)}…` : line;
  }

  try {
    await requireReachable(run);
    const results = [
      ...(await verifyContracts(run, verifier)),
      ...(await runChecks(run, 'live answers', LIVE_ANSWER_CHECKS)),
      ...(await runChecks(run, 'behaviour', BEHAVIOUR_CHECKS)),
    ];
    return results.map((result) => ({ ...result, reasons: result.reasons.map(printable) }));
  } catch (error) {
    throw error instanceof CannotRun ? new CannotRun(printable(error.message)) : error;
  }
}
