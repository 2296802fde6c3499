import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MAIN_CATEGORY_LIST } from '@/domain/names';
import { categoryList } from '@/domain/presets';
import { createModelServer, openTab } from '../support/model-server';

const block = (name, on = true) => ({
  type: 'set-category',
  list: MAIN_CATEGORY_LIST,
  name,
  title: name,
  on,
});
const addDomain = (domain) => ({ type: 'add-domains', list: 'blacklist_domains', domains: [domain] });
const turn = (on) => ({ type: 'set-switch', field: 'filter_content', on });
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const settle = () => vi.runAllTimersAsync();

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe.each([
  ['a core backend', false],
  ['conditional writes', true],
])('with %s', (_name, conditional) => {
  let server, tab;
  const stored = (id = 1) => server.profiles.get(id);

  beforeEach(() => {
    const profile = {
      profile: 1,
      filter_content: false,
      vendor: 1,
      meta: { vendor: 2 },
      named_category_lists: { other: ['x'] },
    };
    server = createModelServer([profile, { profile: 2 }], { conditional });
    tab = openTab(server);
  });

  test('taps at 0 s, 1.1 s and 1.6 s on a slow link are all stored, and none flickers back', async () => {
    server.link = () => ({ delay: 200 });
    const shown = [];
    tab.queue.subscribe(() => shown.push(categoryList(tab.screen(1)).join('')));
    tab.queue.add(1, block('a'));
    await pass(1100);
    tab.queue.add(1, block('b'));
    await pass(500);
    tab.queue.add(1, block('c'));
    await settle();
    expect(categoryList(stored())).toEqual(['a', 'b', 'c']);
    expect(shown.filter((list, i) => list !== shown[i - 1])).toEqual(['a', 'ab', 'abc']);
  });

  test('ten quick taps send one PATCH, with the changed fields complete and no other', async () => {
    const names = [...'abcdefghij'];
    for (const name of names) {
      tab.queue.add(1, block(name));
      await pass(900);
    }
    expect(server.patches).toEqual([]);
    await settle();
    expect(server.patches).toHaveLength(1);
    expect(server.patches[0].ifMatch).toBe(conditional ? '"0"' : null);
    expect(server.patches[0].body).toEqual({
      settings_preset: 'custom',
      named_category_lists: { other: ['x'], [MAIN_CATEGORY_LIST]: names },
      meta: { vendor: 2, selected_preset: { id: 'custom' } },
    });
  });

  test('an edit made elsewhere between two retries survives', async () => {
    server.link = (request) => ({ before: request.method === 'PATCH' && 502 });
    void tab.queue.addNow(1, addDomain('a.example'));
    await pass(200);
    server.store(1, { blacklist_domains: ['b.example'] });
    server.link = () => ({});
    await settle();
    expect(stored().blacklist_domains).toEqual(['b.example', 'a.example']);
  });

  test.each([502, 'drop'])('%s ends as not saved, never as saved, and Retry stores it', async (before) => {
    server.link = (request) => ({ before: request.method === 'PATCH' && before });
    tab.queue.subscribe(
      () => server.link({ method: 'PATCH' }).before && expect(tab.queue.getState().justSaved).toBe(false),
    );
    const outcome = tab.queue.addNow(1, turn(true));
    await settle();
    expect(await outcome).toBe(false);
    expect([...tab.queue.getState().failures.keys()]).toEqual([1]);
    expect(tab.queue.isAtRisk).toBe(true);

    server.link = () => ({});
    void tab.queue.retry();
    await pass(1000);
    expect(stored().filter_content).toBe(true);
    expect(tab.queue.getState()).toMatchObject({ pending: [], justSaved: true });
  });

  test('Discard shows what the server holds, even a write whose answer was lost', async () => {
    server.link = (request) =>
      request.method === 'PATCH' ? { after: 'drop' } : { before: server.version > 0 && 'drop' };
    void tab.queue.addNow(1, turn(true));
    await settle();
    tab.queue.discard();
    expect(tab.queue.getState().pending).toEqual([]);
    expect(tab.screen(1).filter_content).toBe(true);
  });

  test('a refused change is set aside, and the rest go on', async () => {
    server.refuses = (body) => body.blacklist_domains?.includes('bad.example');
    for (const domain of ['a.example', 'bad.example', 'c.example']) tab.queue.add(1, addDomain(domain));
    await settle();
    expect(stored().blacklist_domains).toEqual(['a.example', 'c.example']);
    expect(tab.screen(1)).toEqual(stored());
    expect(tab.queue.getState().refused).toMatchObject([
      { change: { intent: addDomain('bad.example') }, error: { detail: 'Not allowed.' } },
    ]);
  });

  test('a change to a deleted profile is an unknown profile', async () => {
    server.profiles.delete(2);
    tab.queue.add(2, turn(true));
    tab.queue.add(1, turn(true));
    await settle();
    expect(tab.queue.getState().refused).toMatchObject([{ error: { code: 'unknown-profile' } }]);
    expect(stored().filter_content).toBe(true);
  });

  test('a closing page sends one keepalive PATCH, built on a fresh read', async () => {
    server.store(1, { blacklist_domains: ['b.example'] });
    tab.queue.add(1, addDomain('a.example'));
    await pass(100);
    tab.queue.sendBeforeClosing();
    await pass(100);
    expect(server.patches).toMatchObject([
      { keepalive: true, body: { blacklist_domains: ['b.example', 'a.example'] } },
    ]);
  });

  test('closing while a write is under way keeps the tap that reversed it', async () => {
    void tab.queue.addNow(1, turn(true));
    await pass(25);
    tab.queue.add(1, turn(false));
    tab.queue.sendBeforeClosing();
    await pass(100);
    expect(server.patches.map(({ body }) => body.filter_content)).toEqual([true, false]);
    expect(stored().filter_content).toBe(false);
  });

  test('a change too large for keepalive puts closing at risk', () => {
    tab.queue.add(1, addDomain('a.example'));
    expect(tab.queue.isAtRisk).toBe(false);
    tab.queue.add(1, {
      ...addDomain(''),
      domains: Array.from({ length: 5000 }, (_, i) => `site${i}.example`),
    });
    expect(tab.queue.isAtRisk).toBe(true);
  });

  test.each([
    ['within five minutes is replayed', 299_000, 'first', true],
    ['later is only offered', 301_000, 'first', false],
    ['after a new sign-in is only offered', 0, 'second', false],
  ])('a reload %s', async (_case, age, signIn, isReplayed) => {
    tab.queue.add(1, turn(true));
    const reloadedAt = Date.now() + age;
    vi.clearAllTimers();
    vi.setSystemTime(reloadedAt);
    const { queue } = openTab(server, { storage: tab.storage, currentSignIn: () => signIn });
    void queue.flush();
    await settle();
    expect(stored().filter_content).toBe(isReplayed);
    expect(queue.getState().offered).toHaveLength(isReplayed ? 0 : 1);

    void queue.acceptOffered();
    await settle();
    expect(stored().filter_content).toBe(true);
    expect(openTab(server, { storage: tab.storage }).queue.getState()).toMatchObject({
      pending: [],
      offered: [],
    });
  });

  test('after a 403 the change is offered, even where no new sign-in was noticed', async () => {
    server.link = () => ({ before: 403 });
    void tab.queue.addNow(1, turn(true));
    await settle();
    expect(openTab(server, { storage: tab.storage }).queue.getState()).toMatchObject({
      pending: [],
      offered: [{ profileId: 1, intent: turn(true) }],
    });
  });

  test('a sign-in in another tab holds back a change that is being retried', async () => {
    let signIn = 'first';
    const { queue } = openTab(server, { currentSignIn: () => signIn });
    server.link = () => ({ before: 502 });
    void queue.addNow(1, turn(true));
    await pass(500);
    signIn = 'second';
    server.link = () => ({});
    await settle();
    expect(server.patches).toEqual([]);
    expect(queue.getState().offered).toHaveLength(1);
  });
});

test('two tabs that save at the same instant both win with conditional writes', async () => {
  const server = createModelServer([{ profile: 1 }], { conditional: true });
  void openTab(server).queue.addNow(1, addDomain('a.example'));
  void openTab(server).queue.addNow(1, addDomain('b.example'));
  await settle();
  expect(server.profiles.get(1).blacklist_domains).toEqual(['a.example', 'b.example']);
  expect(server.patches).toHaveLength(3);
});

test('a 412 is replayed three times at most', async () => {
  const server = createModelServer([{ profile: 1 }], { conditional: true });
  server.link = () => (server.version++, {});
  const { queue } = openTab(server);
  void queue.addNow(1, turn(true));
  await settle();
  expect(server.patches).toHaveLength(4);
  expect(queue.getState().failures.get(1).status).toBe(412);
});

test.each(['{', '[]', '{"signIn":"first","pending":[1],"offered":[]}'])(
  'damaged storage %s is ignored',
  (text) => {
    const storage = { get: () => text, set: () => {} };
    expect(openTab(createModelServer([]), { storage }).queue.getState().pending).toEqual([]);
  },
);
