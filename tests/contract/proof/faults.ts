import type { Change } from './proxy';

const READ_PROFILE = /^GET \/api\/settings\/\d+/;
const WRITE_PROFILE = /^PATCH \/api\/profiles/;

function rename(object, from, to) {
  object[to] = object[from];
  delete object[from];
}

const body = (on: RegExp, change): Change => ({ on, answer: ({ json }) => change(json) });
const sent = (on: RegExp, change): Change => ({ on, request: ({ json }) => change(json) });
const status = (on: RegExp, from, to): Change => ({
  on,
  refusals: true,
  answer: (answer) => answer.status === from && (answer.status = to),
});
const toRead = (request) => Object.assign(request, { method: 'GET', path: '/api/info', json: undefined });

/** Supplies the right token to the writes that `isExcused` picks, as a server that does not check would. */
const excuseXsrf = (on: RegExp, isExcused): Change => ({
  on,
  request({ headers }) {
    const token = /XSRF-TOKEN=([^;]+)/.exec(headers.cookie ?? '')?.[1];
    if (token && isExcused(headers['x-xsrf-token'])) headers['x-xsrf-token'] = token;
  },
});

/** The fault, the operation that must fail, the change, and the cause that the report must name. */
export const FAULTS: [string, string, Change, RegExp][] = [
  [
    'a renamed field',
    'getProfile',
    body(READ_PROFILE, ({ data }) => rename(data, 'profile_name', 'name')),
    /GET \/api\/settings\/\d+: \$\.data\.profile_name: expected like "Teenager", got nothing/,
  ],
  [
    'a renamed field inside a list',
    'listSettings',
    body(/^GET \/api\/settings$/, ({ data }) =>
      data.forEach((one) => rename(one, 'filter_content', 'filterContent')),
    ),
    /\$\.data\[1\]\.filter_content: expected true, got nothing/,
  ],
  [
    'an id turned into text',
    'listSettings',
    body(/^GET \/api\/settings$/, ({ data }) => data.forEach((one) => (one.profile = String(one.profile)))),
    /\$\.data\[\d\]\.profile: expected \S+, got "\d+"/,
  ],
  [
    'a boolean turned into a number',
    'listSettings',
    body(/^GET \/api\/settings$/, ({ data }) =>
      data.forEach((one) => (one.filter_security = Number(one.filter_security))),
    ),
    /filter_security: expected false, got 0/,
  ],
  [
    'a dropped envelope',
    'getCategories',
    { on: /categories/, answer: (answer) => (answer.json = answer.json.data) },
    /GET \/api\/categories: \$\.data: expected like .*got nothing/,
  ],
  [
    'an added envelope',
    'listFilterEvents',
    { on: /reports/, answer: (answer) => (answer.json = { data: answer.json }) },
    /\$\.items: expected .*got nothing/,
  ],
  [
    'a renamed sign-in address',
    'startLogin',
    body(/auth\/login/, (json) => rename(json, 'url', 'location')),
    /\$\.url: expected like .*got nothing/,
  ],
  [
    'a renamed device id',
    'listDevices',
    body(/^GET \/api\/devices/, ({ data }) => data.devices.forEach((one) => rename(one, 'deviceid', 'id'))),
    /\$\.data\.devices\[0\]\.deviceid: expected .*got nothing/,
  ],
  [
    'features as plain names',
    'getUiSettings',
    body(/settings\/ui/, (json) => (json.features = json.features.map(({ id }) => id))),
    /\$\.features\[0\]: expected .*got "\w+/,
  ],
  [
    'JSON sent as HTML',
    'getCategories',
    { on: /categories/, answer: ({ headers }) => headers.set('content-type', 'text/html') },
    /header Content-Type: expected .*json.*got "text\/html"/,
  ],
  [
    'a server error',
    'logout',
    status(/logout/, 200, 500),
    /POST \/api\/auth\/logout: status: expected 2xx, got 500/,
  ],
  ['a redirect in place of 403', 'getInfo', status(/info/, 403, 302), /status: expected 401 or 403, got 302/],
  [
    '200 for a deleted profile',
    'getProfile',
    status(READ_PROFILE, 404, 200),
    /status: expected 4\w\w.*, got 200/,
  ],
  [
    '403 at the profile limit',
    'createProfile',
    status(/^POST \/api\/profiles/, 409, 403),
    /status: expected .*got 403/,
  ],
  [
    'a limit that does not hold',
    'createProfile',
    body(/info/, ({ data }) => (data.profile_limit = 2)),
    /expected a 4xx .* past profile_limit, got 201/,
  ],
  [
    'an ignored report filter',
    'listFilterEvents',
    { on: /reports/, request: (request) => (request.path = request.path.replace('phishing', 'malware')) },
    /\$\.(items|filter_type): expected .*got (\[\]|"malware")/,
  ],
  [
    'a device id decoded too early',
    'updateDevice',
    { on: /^PATCH \/api\/devices/, request: (request) => (request.path = request.path.replace('%2F', '/')) },
    /living%20room%2Ftv.*status: expected 2xx, got 404/,
  ],
  [
    'an ignored PATCH',
    'updateSettings',
    sent(/^PATCH \/api\/settings/, (json) => (json.timezone = 'UTC')),
    /\$\.data\.timezone: expected "Pacific\/Auckland", got "UTC"/,
  ],
  [
    'a PATCH that resets other fields',
    'updateSettings',
    sent(/^PATCH \/api\/settings/, (json) => (json.blacklist_domains = [])),
    /\$\.data\.blacklist_domains: expected \["chat.example","games.example"\], got \[\]/,
  ],
  [
    'lost meta keys',
    'updateProfile',
    sent(WRITE_PROFILE, (json) => delete json.meta?.contract_check),
    /\$\.data\.meta\.contract_check: expected \{"nested".*got nothing/,
  ],
  [
    'reordered rules',
    'updateProfile',
    sent(WRITE_PROFILE, (json) =>
      Object.values(json.schedules ?? {}).forEach(({ rules }) =>
        rules.sort((a, b) => a.start_time - b.start_time),
      ),
    ),
    /rules\[0\]\.start_time: expected 79200, got 1\b/,
  ],
  [
    'an empty list taken as no change',
    'updateProfile',
    sent(WRITE_PROFILE, (json) => json.whitelist_domains?.length === 0 && delete json.whitelist_domains),
    /\$\.data\.whitelist_domains: expected \[\], got \["school.example"\]/,
  ],
  [
    'lost device meta',
    'updateDevice',
    sent(/^PATCH \/api\/devices/, (json) => delete json.meta?.contract_check),
    /devices\[.*\]\.meta\.contract_check: expected \{"kept":true\}, got nothing/,
  ],
  [
    'an ignored DELETE',
    'deleteProfile',
    { on: /^DELETE/, request: toRead },
    /DELETE .*then GET \/api\/info: \$\.data\.settings\[profile=\d+\]: expected nothing, got \{/,
  ],
  [
    'devices left without a profile',
    'deleteProfile',
    body(/^GET \/api\/devices/, ({ data }) => data.devices.forEach((one) => (one.profile ||= null))),
    /DELETE .*devices\[.*\]\.profile: expected 0, got null/,
  ],
  [
    'a skipped XSRF check',
    'deleteProfile',
    excuseXsrf(/^DELETE/, (token) => !token),
    /expected 401 or 403 with no XSRF header, got 20\d/,
  ],
  [
    'any XSRF token accepted',
    'updateSettings',
    excuseXsrf(/^PATCH/, Boolean),
    /expected 401 or 403 with a wrong XSRF header, got 200/,
  ],
  [
    'a skipped session check',
    'listDevices',
    { on: /devices/, request: ({ headers }, _read, { cookie }) => (headers.cookie ??= cookie) },
    /GET \/api\/devices: status: expected 401 or 403 with no session, got 200/,
  ],
  [
    'a missing ETag',
    'getProfile',
    { on: READ_PROFILE, answer: ({ headers }) => headers.delete('etag') },
    /header ETag: expected .*got nothing/,
  ],
  [
    'an ignored If-Match',
    'updateSettings',
    { on: /^PATCH/, request: ({ headers }) => delete headers['if-match'] },
    /status: expected 412, got 200/,
  ],
];
