import { expect, test } from 'vitest';
import { tempFolder } from '../server/fixtures';
import { household, mailboxForTest, PARENT } from './fixtures';

test('a passing refusal is shown, and retried ever more slowly across a restart', async () => {
  const dataDir = tempFolder();
  const { add, after, mailbox, settings, server } = await household({ dataDir });
  mailbox.refusals.set(PARENT, 451);
  await add();
  for (const [seconds, tries] of [
    [59, 1],
    [1, 2],
    [119, 2],
    [1, 3],
  ]) {
    await after(seconds);
    expect(mailbox.tried).toHaveLength(tries);
  }
  expect((await settings()).last_failure).toMatchObject({ address: PARENT, will_retry: true });
  await server.close();
  mailbox.refusals.clear();
  const restarted = await household({ dataDir }, mailbox);
  expect(await restarted.after(240)).toHaveLength(1);
  expect((await restarted.settings()).last_failure).toBeNull();
});

test('mail is given up after a permanent refusal, and dropped for a removed address', async () => {
  const { add, after, mailbox, settings, remove } = await household();
  mailbox.refusals.set(PARENT, 550).set('busy@example.com', 451);
  await add();
  await add('busy@example.com');
  await remove('busy@example.com');
  mailbox.refusals.clear();
  expect(await after(86_400)).toEqual([]);
  expect((await settings()).last_failure).toMatchObject({
    reason: expect.stringContaining('550'),
    will_retry: false,
  });
});

test.each([
  [{ login: { user: 'porchlight', password: 'mistyped-secret' } }, /535 Wrong password …$/],
  [{ security: 'starttls' }, /STARTTLS/],
])('with %o the mail is kept, and the reason holds no password', async (change, reason) => {
  const mailbox = await mailboxForTest();
  const { add, settings } = await household({ mail: { ...mailbox.config, ...change } }, mailbox);
  expect(await add()).toEqual([]);
  expect((await settings()).last_failure).toMatchObject({
    reason: expect.stringMatching(reason),
    will_retry: true,
  });
});
