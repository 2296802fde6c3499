-- The Recursor's entry points. They gather facts about a lookup and find the answer in the table
-- that Node compiled. The order of precedence is not here: see src/domain/policy/decide.ts.
local ffi = require('ffi')
local facts = dofile('facts.lua')
local journal = dofile('journal.lua')
local policy = dofile('policy.lua')

-- gettag_ffi costs a fraction of preresolve, which wraps every value in a new object.
ffi.cdef([[
  typedef struct pdns_ffi_param pdns_ffi_param_t;
  const char* pdns_ffi_param_get_qname(pdns_ffi_param_t*);
  uint16_t pdns_ffi_param_get_qtype(const pdns_ffi_param_t*);
  const char* pdns_ffi_param_get_remote(pdns_ffi_param_t*);
  void pdns_ffi_param_set_rcode(pdns_ffi_param_t*, int);
  void pdns_ffi_param_set_follow_cname_records(pdns_ffi_param_t*, bool);
  bool pdns_ffi_param_add_record(pdns_ffi_param_t*, const char* name, uint16_t type, uint32_t ttl,
    const char* content, size_t length, int place);
]])
local C = ffi.C

local A, CNAME, SOA, TXT, AAAA, HTTPS = 1, 5, 6, 16, 28, 65
local NOERROR, NXDOMAIN = 0, 3
local ANSWER, AUTHORITY = 1, 2
local SHORT_TTL = 10
local NO_RECORD = 'porchlight.invalid. porchlight.invalid. 1 3600 600 86400 ' .. SHORT_TTL
local NOWHERE = { [A] = '0.0.0.0', [AAAA] = '::' }
local REWRITTEN = { [A] = true, [AAAA] = true, [HTTPS] = true, [CNAME] = true }
local HEALTH_NAME = 'health.porchlight.invalid'
local WINDOW_SECONDS = 30

local household, windowEnd, clients = nil, 0, {}

-- Clients are forgotten at each window and each new policy, so each is reported again now and then.
local function refresh(now)
  local latest = policy.latest()
  if latest ~= household or now >= windowEnd or now < windowEnd - WINDOW_SECONDS then
    household, windowEnd, clients = latest, now + WINDOW_SECONDS, {}
  end
end

local function clientAt(remote, now)
  local client = clients[remote]
  if not client then
    local address = remote:match('^[^%%]*')
    local known = household.clients[address] or household.stranger
    client = { address = address, profile = known.profile, blocked = {} }
    clients[remote] = client
    journal.write(now, 'seen', address)
  end
  return client
end

local function report(now, client, name, outcome, found, alias)
  if client.blocked[name] then return end
  client.blocked[name] = true
  local match = found[outcome.matchFrom] or ''
  journal.write(now, 'block', client.address, client.profile.id, name, outcome.reason, match, alias or '')
end

local function blockedRecord(qtype)
  if NOWHERE[qtype] then return qtype, NOWHERE[qtype], ANSWER end
  return SOA, NO_RECORD, AUTHORITY
end

local function answer(query, rcode, type, content, place)
  C.pdns_ffi_param_add_record(query, nil, type, SHORT_TTL, content, #content, place)
  C.pdns_ffi_param_set_rcode(query, rcode)
end

function gettag_ffi(query)
  local now = os.time()
  refresh(now)
  local name = ffi.string(C.pdns_ffi_param_get_qname(query)):lower()
  if name == HEALTH_NAME then
    return answer(query, NOERROR, TXT, '"' .. household.instance .. '"', ANSWER)
  end

  local client = clientAt(ffi.string(C.pdns_ffi_param_get_remote(query)), now)
  local profile = client.profile
  if profile.optOuts[name] then return answer(query, NXDOMAIN, SOA, NO_RECORD, AUTHORITY) end

  local found = facts.gather(household, profile, name)
  local outcome = policy.outcomesAt(profile, now)[facts.caseOf(found)]
  local qtype = C.pdns_ffi_param_get_qtype(query)
  if outcome.action == 'block' then
    report(now, client, name, outcome, found)
    answer(query, NOERROR, blockedRecord(qtype))
  elseif outcome.action == 'rewrite' and REWRITTEN[qtype] then
    answer(query, NOERROR, CNAME, household.safeHosts[name].target .. '.', ANSWER)
    C.pdns_ffi_param_set_follow_cname_records(query, qtype ~= CNAME)
  end
end

-- Judges each name that the answer leads through. Most answers have no CNAME and leave at once.
function postresolve(dq)
  local records = dq:getRecords()
  local now, name, client
  for index = 1, #records do
    local record = records[index]
    if record.type == CNAME then
      if not client then
        now, name = os.time(), dq.qname:toStringNoDot():lower()
        client = clientAt(dq.remoteaddr:toString(), now)
      end
      local alias = record:getContent():lower():gsub('%.$', '')
      local found = facts.gather(household, client.profile, name, alias)
      local outcome = policy.outcomesAt(client.profile, now)[facts.caseOf(found)]
      if outcome.action == 'block' then
        report(now, client, name, outcome, found, alias)
        local type, content, place = blockedRecord(dq.qtype)
        dq:setRecords({})
        dq:addRecord(type, content, place, SHORT_TTL)
        dq.rcode = NOERROR
        return true
      end
    end
  end
  return false
end
