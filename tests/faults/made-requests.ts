import { seededRandom } from './fixtures';

const TEXTS = [
  ...[
    '',
    ' ',
    '0',
    'a.example',
    'bücher.example',
    'xn--',
    '*.a..b',
    'http://[',
    '🐼',
    '\0',
    '\ud800',
    '\r\n',
  ],
  ...["'; --", '"', '\\', '%', '_', '<b>', '$&', 'constructor', 'toString', '__proto__', 'x'.repeat(300)],
];
const NUMBERS = [0, 1, 2, -1, 86_400, 2 ** 31, 2 ** 53, 1e20, 1e308];
const JUNK = [null, true, false, 1.5, [], {}, [null], [[]], { a: null }, ...NUMBERS, ...TEXTS];

/** Values from schemas. `known` has, by field name, what exists on the server; '*' has keys for maps. */
export function createMaker(seed: number, known: Record<string, unknown[]>) {
  const random = seededRandom(seed);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const some = (make) => Array.from({ length: pick([0, 1, 1, 2, 3]) }, make);

  /** `spoil` is the chance that each part is left out or replaced, whatever its schema says. */
  function value(schema, name: string, spoil: number) {
    if (random() < spoil) return pick(JUNK);
    if (Object.hasOwn(known, name) && random() < 0.8) return pick(known[name]);
    if (schema.enum) return pick(schema.enum);
    if (schema.examples && random() < 0.3) return pick(schema.examples);
    const options = schema.anyOf ?? schema.oneOf;
    if (options) return value(pick(options), name, spoil);
    switch (pick([schema.type].flat())) {
      case 'object':
        return object(schema, spoil);
      case 'array':
        return some(() => value(schema.items, '', spoil));
      case 'string':
        return pick(TEXTS);
      case 'integer':
      case 'number': {
        const { minimum = -1e308, maximum = 1e308 } = schema;
        return pick([minimum, maximum, ...NUMBERS].filter((each) => each >= minimum && each <= maximum));
      }
      case 'boolean':
        return random() < 0.5;
      case 'null':
        return null;
      default:
        return pick(JUNK);
    }
  }

  function object({ properties = {}, required = [], additionalProperties }, spoil: number) {
    const named = Object.entries(properties)
      .filter(([key]) => random() >= (required.includes(key) ? spoil : 0.5))
      .map(([key, schema]) => [key, value(schema, key, spoil)]);
    const extra = () => [
      pick(random() < 0.85 ? known['*'] : TEXTS),
      value(additionalProperties || {}, '', spoil),
    ];
    return Object.fromEntries([...(additionalProperties || random() < spoil ? some(extra) : []), ...named]);
  }

  const asText = (made) => (typeof made === 'string' ? made : JSON.stringify(made));
  // The round trip mends a lone surrogate, which an address cannot hold.
  const encoded = (made) => encodeURIComponent(Buffer.from(asText(made)).toString());

  return function request(operation, spoil: number) {
    let path = operation.path;
    const query: string[] = [];
    const headers: Record<string, string> = {};
    for (const { name, in: place, required, schema } of operation.parameters) {
      const made = () => encoded(value(schema, name, spoil));
      // An empty part would name another route.
      if (place === 'path') path = path.replace(`{${name}}`, () => made() || '%20');
      else if (random() < (required ? spoil : 0.7)) continue;
      else if (place === 'header') headers[name] = made();
      else query.push(`${name}=${made()}`, ...(random() < spoil ? [`${name}=${made()}`] : []));
    }
    const json = operation.body && value(operation.body, '', spoil);
    return { path: query.length > 0 ? `${path}?${query.join('&')}` : path, headers, json };
  };
}
