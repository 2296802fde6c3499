import { spawn } from 'node:child_process';

const QUIET_TOOLS = {
  DO_NOT_TRACK: '1',
  PACT_DO_NOT_TRACK: 'true',
  REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
  REDOCLY_TELEMETRY: 'off',
  SCARF_ANALYTICS: 'false',
  npm_config_update_notifier: 'false',
};

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs a program on this terminal with telemetry off. A signal to stop ends it first, and then us.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export function run(program, args, env = {}) {
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ...QUIET_TOOLS, ...env } });
  /** @type {NodeJS.Signals | undefined} */
  let stoppedBy;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    stoppedBy = signal;
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);

  return new Promise((resolve) => {
    child.on('error', (error) => console.error(`Cannot run ${program}: ${error.message}`));
    child.on('close', (code) => {
      for (const signal of STOP_SIGNALS) process.off(signal, passOn);
      if (stoppedBy) process.kill(process.pid, stoppedBy);
      else resolve(code === 0);
    });
  });
}

/**
 * @param {string} file
 * @param {string[]} [args]
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export function runTypeScript(file, args = []) {
  return run(process.execPath, ['--import', 'tsx', file, ...args]);
}
