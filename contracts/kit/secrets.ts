/** Anything shorter, such as the `en` of a language cookie, would blot out ordinary words. */
const SHORTEST_SECRET = 6;

/** Every credential that a run meets, so that a backend which echoes one cannot put it in a report. */
export class Secrets {
  private readonly values = new Set<string>();

  add(value: string): void {
    for (const form of [value, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)]) {
      if (form.length >= SHORTEST_SECRET) this.values.add(form);
    }
  }

  hide(text: string): string {
    return [...this.values]
      .sort((a, b) => b.length - a.length)
      .reduce((hidden, value) => hidden.replaceAll(value, '[hidden]'), text);
  }
}
