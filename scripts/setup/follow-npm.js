const POLL_MS = 200;

/**
 * Stops this process when the npm that started it is gone. npm passes on SIGINT and SIGTERM, but it
 * cannot pass on SIGKILL, which would leave a server holding its port.
 * @returns {void}
 */
export function stopWithNpm() {
  if (!process.env['npm_lifecycle_event']) return;
  const npmPid = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === npmPid) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, POLL_MS).unref();
}
