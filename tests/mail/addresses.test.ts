import { expect, test } from 'vitest';
import { expectProblem, tempFolder } from '../server/fixtures';
import { linkIn } from '../support/smtp';
import { ADDRESSES, block, household, PARENT } from './fixtures';

const resend = `${ADDRESSES}/${PARENT}/confirmation`;
const statusOf = async (link, method) => (await fetch(link, { method })).status;

test('a link needs no session, outlives a scanner, works once, and only then do alerts come', async () => {
  const { add, after, events, settings } = await household();
  const link = linkIn((await add())[0]);
  expect(await add(PARENT.toUpperCase())).toEqual([]);
  expect([await statusOf(link, 'HEAD'), await statusOf(link, 'GET')]).toEqual([200, 200]);
  events.emit('blocks', [block('bad.example')]);
  expect(await after(60)).toEqual([]);
  expect([await statusOf(link, 'POST'), await statusOf(link, 'POST')]).toEqual([200, 410]);
  expect((await settings()).addresses).toEqual([{ address: PARENT, primary: true, confirmed: true }]);
});

test('a link expires, can be sent again a few times, and dies with its address', async () => {
  const { add, after, post, remove } = await household();
  const first = linkIn((await add())[0]);
  await after(48 * 3600);
  expect(await statusOf(first, 'POST')).toBe(410);
  for (let count = 0; count < 3; count++) expect((await post(resend)).status).toBe(200);
  await expectProblem(post(resend), 429, 'Try again in 60 minutes');
  const latest = linkIn((await after(0)).at(-1));
  expect(await statusOf(latest, 'GET')).toBe(200);
  await remove(PARENT);
  await after(3600);
  await add();
  expect(await statusOf(latest, 'POST')).toBe(410);
});

test('a demo with no mail server stores ten addresses, and sends their links once it has one', async () => {
  const dataDir = tempFolder();
  const { add, post, remove, settings, server, mailbox } = await household({
    mail: undefined,
    demo: true,
    dataDir,
  });
  for (const address of [
    '',
    'parent@',
    `${PARENT}\r\nBcc: other@example.com`,
    `${PARENT}, other@example.com`,
  ]) {
    await expectProblem(post(ADDRESSES, { address }), 422, 'address');
  }
  for (let count = 0; count < 10; count++) expect(await add(`a+${count}@example.com`)).toEqual([]);
  await expectProblem(post(ADDRESSES, { address: PARENT }), 409, 'at most 10');
  await expectProblem(post('/api/notifications/test'), 409, 'No mail server');
  for (let count = 0; count < 9; count++) await remove(`a+${count}@example.com`);
  expect(await settings()).toMatchObject({
    can_send: false,
    addresses: [{ address: 'a+9@example.com', primary: true }],
  });
  await server.close();
  const restarted = await household({ demo: true, dataDir }, mailbox);
  expect(await restarted.after(60)).toMatchObject([{ to: ['a+9@example.com'] }]);
});

test('a test reports each address truthfully, five times an hour', async () => {
  const { confirm, post, mailbox, after } = await household();
  const send = () => post('/api/notifications/test');
  await expectProblem(send(), 409, 'Confirm an address');
  await confirm();
  await confirm('gone@example.com');
  mailbox.refusals.set('gone@example.com', 550);
  expect((await (await send()).json()).deliveries).toEqual([
    { address: PARENT, accepted: true, reason: null },
    {
      address: 'gone@example.com',
      accepted: false,
      reason: expect.stringContaining('550 Mailbox unavailable'),
    },
  ]);
  for (let count = 0; count < 4; count++) await send();
  await expectProblem(send(), 429, 'Try again');
  expect(await after(3600)).toHaveLength(5);
  expect((await send()).status).toBe(200);
});
