import type { ActivityPage, BlockCause } from '@/generated/types';
import type { Database } from './open';

const PAGE_SIZE = 20;
const MAX_CAUSES = 20;
const MAX_NAMES = 20;

export interface ActivityFilter {
  profile: number | null;
  device: string | null;
  /** In lower case. */
  search: string;
}

interface CauseRow extends Pick<BlockCause, 'reason' | 'match' | 'alias' | 'count' | 'last_at'> {
  names: string;
  device_ids: string;
}

// instr, unlike LIKE, gives no character a meaning.
const MATCHING = `FROM activity WHERE (:profile IS NULL OR profile_id = :profile)
  AND (:device IS NULL OR device_id = :device) AND instr(name, :search) > 0`;
const SITES = `SELECT profile_id AS profile, site ${MATCHING} GROUP BY profile_id, site`;
const CAUSES = `
  SELECT reason, nullif(match, '') AS match, nullif(alias, '') AS alias, sum(count) AS count,
    max(last_at) AS last_at, json_group_array(name ORDER BY last_at DESC) AS names,
    json_group_array(DISTINCT device_id) AS device_ids
  ${MATCHING} AND profile_id = :profile AND site = :site
  GROUP BY reason, match, alias, iif(reason = 'threat', name, '')
  ORDER BY max(last_at) DESC LIMIT ${MAX_CAUSES}`;

function fromRow({ names, device_ids, ...cause }: CauseRow): BlockCause {
  return {
    ...cause,
    names: [...new Set(JSON.parse(names) as string[])].slice(0, MAX_NAMES),
    device_ids: JSON.parse(device_ids) as string[],
  };
}

export function readActivityPage(
  db: Database,
  filter: ActivityFilter,
  wanted: number,
): Pick<ActivityPage, 'items' | 'page' | 'pages'> {
  const total = Number(db.prepare(`SELECT count(*) FROM (${SITES})`).pluck().get(filter));
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  const causes = db.prepare<object, CauseRow>(CAUSES);
  const items = db
    .prepare<object, { profile: number; site: string }>(
      `${SITES} ORDER BY max(last_at) DESC, site, profile_id LIMIT ${PAGE_SIZE} OFFSET :offset`,
    )
    .all({ ...filter, offset: (page - 1) * PAGE_SIZE })
    .map((site) => ({ ...site, causes: causes.all({ ...filter, ...site }).map(fromRow) }));
  return { items, page, pages };
}
