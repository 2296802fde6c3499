/** The lines of hosts, adblock and dnsmasq files. */

export type RuleRefusal = 'exception' | 'page-rule' | 'redirect';
export type RuleLine = { names: string[]; refusal?: never } | { names?: never; refusal: RuleRefusal };

const COMMENT = /^(?:[#!]|\/\/\s|\[adblock|sep=.$)/i;
const HOSTS = /^(\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4}:[\da-f]{0,4}:[\w:%.]{0,40})\s+([^\s#][^#]*)/i;
const NOWHERE = /^(?:|#|0\.0\.0\.0|127\.[\d.]+|::[01]?)$/;
const OWN_MACHINE = /^(?:localhost(?:\.localdomain)?|local|broadcasthost|ip6-\w+|0\.0\.0\.0)$/i;
const WHOLE_SITE_RULE = /^\|\|((?:\*\.)?[^\s/^$|*]+)\^?\|?(?:\$(?:important|all|doc|document))?$/;

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

function readHosts(address: string, rest: string): RuleLine {
  const names = rest.split(/\s+/).filter((name) => name !== '' && !OWN_MACHINE.test(name));
  return names.length === 0 || NOWHERE.test(address) ? { names } : { refusal: 'redirect' };
}

function readDnsmasq(line: string): RuleLine {
  const [setting = ''] = line.split(/\s/, 1);
  const names = setting.split('/').slice(1);
  const target = names.length > 1 ? (names.pop() ?? '') : '';
  // After server=, '#' means 'ask the usual servers', which blocks nothing.
  const blocks = line.startsWith('address') ? NOWHERE.test(target) : target === '';
  return blocks ? { names } : { refusal: 'redirect' };
}

/** Undefined for a line in none of these formats. */
export function readRuleLine(line: string, isAdblockFile = false): RuleLine | undefined {
  if (line.startsWith('@@')) return { refusal: 'exception' };
  if (/^(?:server|address|local)=\//.test(line)) return readDnsmasq(line);
  const [, address, rest = ''] = HOSTS.exec(line) ?? [];
  if (address) return readHosts(address, rest);
  const [, site] = WHOLE_SITE_RULE.exec(line) ?? [];
  if (site) return { names: [site] };
  const isPageRule =
    /^\|\S/.test(line) ||
    /^[^\s/#;]*#[@?$%]{0,2}#/.test(line) ||
    (isAdblockFile && !/^https?:/i.test(line) && /^[-_.&]|^[^\s/$^]*[/$^]/.test(line));
  return isPageRule ? { refusal: 'page-rule' } : undefined;
}
