import type { Database } from 'better-sqlite3';
import type { Adapter, AdapterPayload } from 'oidc-provider';

/** Stores one of oidc-provider's models, so that a restart does not break a sign-in that is under way. */
export function createAdapter(db: Database, model: string): Adapter {
  function findWhere(condition: string, value: string): AdapterPayload | undefined {
    const payload = db
      .prepare<[string, number, string], string>(
        `SELECT payload FROM oidc_records WHERE model = ? AND expires_at > ? AND ${condition}`,
      )
      .pluck()
      .get(model, Date.now(), value);
    return payload === undefined ? undefined : (JSON.parse(payload) as AdapterPayload);
  }

  return {
    async upsert(id: string, payload: AdapterPayload, expiresIn: number): Promise<void> {
      // The provider remembers nobody, so it asks for the password whatever the request says.
      if (model === 'Session') return;
      db.prepare('DELETE FROM oidc_records WHERE expires_at <= ?').run(Date.now());
      db.prepare(
        'INSERT OR REPLACE INTO oidc_records (model, id, payload, expires_at) VALUES (?, ?, ?, ?)',
      ).run(model, id, JSON.stringify(payload), Date.now() + expiresIn * 1000);
    },
    find: async (id: string) => findWhere('id = ?', id),
    findByUid: async (uid: string) => findWhere(`payload ->> '$.uid' = ?`, uid),
    findByUserCode: async (code: string) => findWhere(`payload ->> '$.userCode' = ?`, code),
    async consume(id: string): Promise<void> {
      db.prepare(
        `UPDATE oidc_records SET payload = json_set(payload, '$.consumed', unixepoch()) WHERE model = ? AND id = ?`,
      ).run(model, id);
    },
    async destroy(id: string): Promise<void> {
      db.prepare('DELETE FROM oidc_records WHERE model = ? AND id = ?').run(model, id);
    },
    async revokeByGrantId(grantId: string): Promise<void> {
      db.prepare(`DELETE FROM oidc_records WHERE model = ? AND payload ->> '$.grantId' = ?`).run(
        model,
        grantId,
      );
    },
  };
}
