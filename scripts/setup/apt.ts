import { run } from './run.js';

export async function installFromApt(name: string): Promise<void> {
  console.log(`Installing ${name} with apt-get.`);
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, while the others may still have the package.
  await run('apt-get', ['update'], env);
  await run('apt-get', ['install', '--yes', '--no-install-recommends', name], env);
}
