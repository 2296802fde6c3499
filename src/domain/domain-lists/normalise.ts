import { parse } from 'tldts';

export type DomainRefusal =
  | 'empty'
  | 'no-dot'
  | 'public-suffix'
  | 'ip-address'
  | 'email'
  | 'empty-label'
  | 'wildcard'
  | 'label-too-long'
  | 'too-long'
  | 'not-a-domain';

export type Normalised = { entry: string; refusal?: never } | { entry?: never; refusal: DomainRefusal };

const MAX_LABEL_LENGTH = 63;
const MAX_NAME_LENGTH = 253;
/** Punycode takes quadratic time, so nothing far too long for DNS may reach it. */
const MAX_RAW_NAME_LENGTH = 512;

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const WRAPPING = /[\s"'`‘’‚“”„«»‹›<>(),;]/;
const SCHEME = /^(?:[a-z][a-z\d+-]{0,15}:)?\/\//i;

/** A loop, because a pattern anchored at the end rescans a long run from each of its characters. */
function unwrap(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && WRAPPING.test(text.charAt(start))) start++;
  while (end > start && WRAPPING.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function toAscii(name: string): string | undefined {
  if (/^[\w.-]*$/.test(name) && !/xn--/i.test(name)) return name.toLowerCase();
  try {
    return new URL(`http://${name}`).hostname;
  } catch {
    return undefined;
  }
}

function faultOf(name: string): DomainRefusal | undefined {
  if (!/^[a-z\d_.-]+$/.test(name)) return 'not-a-domain';
  if (/^\d{1,3}(\.\d{1,3}){3}$/.test(name)) return 'ip-address';
  const labels = name.split('.');
  if (labels.length === 1) return 'no-dot';
  if (labels.includes('')) return 'empty-label';
  if (labels.some((label) => label.length > MAX_LABEL_LENGTH)) return 'label-too-long';
  if (name.length > MAX_NAME_LENGTH) return 'too-long';
  // The ending tells a name from a number, a date or an abbreviation such as 'e.g.'.
  if (!/^[a-z][a-z\d-]*[a-z\d]$/.test(labels.at(-1) ?? '')) return 'not-a-domain';
  // Private suffixes stay off: github.io is a site that a parent may want to block.
  const { domain } = parse(name, { extractHostname: false });
  if (domain === null) return 'public-suffix';
  // No site's name starts with a hyphen: it is a bullet, and the entry would match nothing.
  return domain.startsWith('-') || name.startsWith('-www.') ? 'not-a-domain' : undefined;
}

/** A domain or a link as a list entry: a lower-case ASCII host. */
export function normaliseDomain(input: string): Normalised {
  const text = unwrap(input.replace(INVISIBLE, ''));
  if (text === '') return { refusal: input.trim().length > 1 ? 'not-a-domain' : 'empty' };
  if (/[\s<>]/.test(text)) return { refusal: 'not-a-domain' };

  const [authority = ''] = text.replace(SCHEME, '').split(/[/\\?#]/, 1);
  if (authority.includes('@') && !SCHEME.test(text)) return { refusal: 'email' };
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  if (host.length > MAX_RAW_NAME_LENGTH) return { refusal: 'too-long' };
  if (/^\[?[\da-f]{0,4}:[\da-f]{0,4}:/i.test(host)) return { refusal: 'ip-address' };

  const name = host.replace(/:\d*$/, '').replace(/^\*?\./, '');
  if (name.includes('*')) return { refusal: 'wildcard' };
  const entry = toAscii(name)?.replace(/\.$/, '') ?? '';
  const refusal = faultOf(entry);
  return refusal ? { refusal } : { entry };
}

/** Whoever types www.example.com means the whole site. */
export function normaliseTypedDomain(input: string): Normalised {
  const result = normaliseDomain(input);
  if (!result.entry?.startsWith('www.')) return result;
  const site = normaliseDomain(result.entry.slice('www.'.length));
  return site.entry ? site : result;
}
