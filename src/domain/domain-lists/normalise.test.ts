import { expect, test } from 'vitest';
import { normaliseTypedDomain } from './normalise';
import { readableDomain } from './readable';

test.each([
  ['example.com', 'example.com'],
  ['  Example.COM ', 'example.com'],
  ['https://shop.example.com:8443/a?b=1#c', 'shop.example.com'],
  ['example.com/watch?v=1', 'example.com'],
  ['https://www.example.com/', 'example.com'],
  ['www.com', 'www.com'],
  ['example.com.', 'example.com'],
  ['*.example.com', 'example.com'],
  ['.example.com', 'example.com'],
  ['müller.example', 'xn--mller-kva.example'],
  ['MÜLLER.example', 'xn--mller-kva.example'],
  ['例え。example', 'xn--r8jz45g.example'],
  ['xn--ls8h.example', 'xn--ls8h.example'],
  ['my_tv.example.com', 'my_tv.example.com'],
  ['r1---sn.example.com', 'r1---sn.example.com'],
  ['\u200bexample.com\u00a0', 'example.com'],
  ['“example.com”', 'example.com'],
  ['https://kid:secret@example.com/a,b;c', 'example.com'],
  ['example.com/@kid', 'example.com'],
  ['github.io', 'github.io'],
  ['blogspot.com', 'blogspot.com'],
  ['www.gov.uk', 'www.gov.uk'],
  ['www.bbc.co.uk', 'bbc.co.uk'],
])('%j is entered as %s', (input, entry) => {
  expect(normaliseTypedDomain(input)).toEqual({ entry });
});

test.each([
  ['', 'empty'],
  ['tiktok', 'no-dot'],
  ['co.uk', 'public-suffix'],
  ['192.0.2.7', 'ip-address'],
  ['kid@example.com', 'email'],
  ['a..example.com', 'empty-label'],
  ['ex*mple.com', 'wildcard'],
  ['<b>x</b>.example', 'not-a-domain'],
  ['aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.example', 'label-too-long'],
  ['http://[2001:db8::1]:80/', 'ip-address'],
  ['2001:db8::1', 'ip-address'],
  ['*.co.uk', 'public-suffix'],
  ['tik tok.com', 'not-a-domain'],
  ['3.14', 'not-a-domain'],
  ['example,com', 'not-a-domain'],
  ['abcdefghi.'.repeat(26) + 'com', 'too-long'],
])('%j is refused as %s', (input, refusal) => {
  expect(normaliseTypedDomain(input)).toEqual({ refusal });
});

test.each([
  ['xn--mller-kva.example', 'müller.example'],
  ['xn--!.example', 'xn--!.example'],
  ['Not a domain', 'Not a domain'],
])('%s reads as %s', (entry, readable) => {
  expect(readableDomain(entry)).toBe(readable);
});
