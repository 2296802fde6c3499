import { once } from 'node:events';
import { request, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';

export type Answer = { url: string; status: number; headers: IncomingHttpHeaders; body: string };
type Options = { method?: string; form?: Record<string, string>; headers?: Record<string, string> };
type Site = { url: string; port: number };

/**
 * A browser's cookies and redirects, without the browser. It reaches the site's public address
 * on loopback, as a proxy would. `from` is the device's own loopback address.
 */
export class Visitor {
  readonly cookies = new Map<string, { name: string; value: string; path: string }>();
  readonly setCookies: string[] = [];

  constructor(
    public site: Site,
    public device: { from?: string; headers?: Record<string, string> } = {},
  ) {}

  async send(
    address: string,
    { form, method = form ? 'POST' : 'GET', headers }: Options = {},
  ): Promise<Answer> {
    const url = new URL(address.startsWith('/') ? this.site.url + address : address);
    const ours = url.href.startsWith(`${this.site.url}/`);
    const cookie = [...this.cookies.values()]
      .filter(({ path }) => url.pathname.startsWith(path))
      .map(({ name, value }) => `${name}=${value}`)
      .join('; ');
    const sent = request({
      host: '127.0.0.1',
      port: ours ? this.site.port : url.port,
      path: url.href.slice((ours ? this.site.url : url.origin).length),
      localAddress: this.device.from,
      agent: false,
      method,
      headers: {
        host: url.host,
        cookie,
        ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
        ...this.device.headers,
        ...headers,
      },
    }).end(form && new URLSearchParams(form).toString());
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    for (const line of response.headers['set-cookie'] ?? []) this.keep(line);
    return {
      url: url.href,
      status: response.statusCode!,
      headers: response.headers,
      body: await text(response),
    };
  }

  /** Follows redirects as far as a page, or as far as the console's callback. */
  async open(address: string, options?: Options): Promise<Answer> {
    const answer = await this.send(address, options);
    if (!answer.headers.location) return answer;
    const next = new URL(answer.headers.location, answer.url);
    return next.pathname.endsWith('/auth/callback') ? { ...answer, url: next.href } : this.open(next.href);
  }

  async loginUrl(): Promise<string> {
    return JSON.parse((await this.send('/api/auth/login')).body).url;
  }

  /** Opens the provider's page and posts its form. */
  async submit(form: Record<string, string>): Promise<Answer> {
    const page = await this.open(await this.loginUrl());
    return this.open(page.url, { form });
  }

  /** What the console does at /auth/callback. */
  complete({ url }: { url: string }): Promise<Answer> {
    return this.send(`/api/auth/callback${new URL(url).search}`);
  }

  async signIn(form: Record<string, string>): Promise<Answer> {
    return this.complete(await this.submit(form));
  }

  logout(): Promise<Answer> {
    return this.send('/api/auth/logout', {
      method: 'POST',
      headers: { 'x-xsrf-token': this.cookie('XSRF-TOKEN')! },
    });
  }

  async isSignedIn(): Promise<boolean> {
    const { status } = await this.send('/api/info');
    if (status !== 200 && status !== 403) throw new Error(`GET /api/info answered ${status}`);
    return status === 200;
  }

  cookie(name: string): string | undefined {
    return [...this.cookies.values()].find((cookie) => cookie.name === name)?.value;
  }

  clone(): Visitor {
    const twin = new Visitor(this.site, this.device);
    for (const [key, cookie] of this.cookies) twin.cookies.set(key, { ...cookie });
    return twin;
  }

  private keep(line: string) {
    this.setCookies.push(line);
    const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line)!;
    const path = /; path=([^;]+)/i.exec(line)?.[1] ?? '/';
    if (/expires=Thu, 01 Jan 1970/i.test(line)) this.cookies.delete(`${name} ${path}`);
    else this.cookies.set(`${name} ${path}`, { name, value, path });
  }
}
