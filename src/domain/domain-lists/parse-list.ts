import { MAX_DOMAINS_PER_LIST } from '@/domain/limits';
import { normaliseDomain, type DomainRefusal } from './normalise';
import { readRows, type Row } from './rows';
import { readRuleLine, type RuleRefusal } from './rule-line';
import { findTableLayout, type TableLayout } from './table-layout';

export type SkipReason = DomainRefusal | RuleRefusal | 'words' | 'other-column';

export interface Skipped {
  line: number;
  text: string;
  reason: SkipReason;
}

export interface ParsedList {
  /** In order, each once. Reading stops at the first one too many for a list. */
  entries: string[];
  /** The first of them, cut short. */
  skipped: Skipped[];
  skippedCount: number;
}

const SKIPPED_KEPT = 200;
const SKIPPED_TEXT_LENGTH = 120;
const BULLET = /^(?:[-*•–·]|\d{1,5}[.)])\s+/;
/** A name with its path and query, in which a comma or semicolon is the link's own, unless it starts the path. */
const ITEM =
  /(?:[a-z]{2,9}:\/\/)?[^\s,;|"/?，、；]+(?:\/(?=[,;|])|\/[^\s"?]*?(?=[,;|]https?:\/\/|[\s"?，、；]|$))?(?:\?[^\s"]*)?/gi;

class Collector {
  readonly entries = new Set<string>();
  readonly skipped: Skipped[] = [];
  skippedCount = 0;

  get isFull(): boolean {
    return this.entries.size > MAX_DOMAINS_PER_LIST;
  }

  skip(line: number, text: string, reason: SkipReason): void {
    if (++this.skippedCount > SKIPPED_KEPT) return;
    const isLong = text.length > SKIPPED_TEXT_LENGTH;
    this.skipped.push({ line, text: isLong ? `${text.slice(0, SKIPPED_TEXT_LENGTH)}…` : text, reason });
  }

  take(line: number, text: string, { entry, refusal } = normaliseDomain(text)): void {
    if (this.isFull || refusal === 'empty') return;
    if (refusal) this.skip(line, text, refusal);
    else this.entries.add(entry);
  }
}

function takeItems(found: Collector, line: number, written: string): void {
  const text = written.replace(BULLET, '');
  for (const { 0: item, index } of text.matchAll(ITEM)) {
    if (item.startsWith('#') || found.isFull) return;
    const result = normaliseDomain(item);
    const isWord = result.refusal === 'no-dot' || result.refusal === 'not-a-domain';
    // A site that a remark mentions is not an entry.
    if (isWord && text[index + item.length] === ' ') return found.skip(line, text.slice(index), 'words');
    found.take(line, item, result);
  }
}

function takeTableRow(found: Collector, { line, text, cells }: Row, layout: TableLayout): void {
  if (line <= layout.headingLine) return;
  const own = cells[layout.column];
  if (own) takeItems(found, line, own);
  const strays = cells.filter((cell, index) => index !== layout.column && normaliseDomain(cell).entry);
  for (const stray of strays) found.skip(line, stray, 'other-column');
  if (!own && strays.length === 0 && cells.some(Boolean)) found.skip(line, text, 'words');
}

/** Reads a plain, hosts, adblock or dnsmasq list, or a spreadsheet's text, in time linear in its length. */
export function parseDomainList(input: string): ParsedList {
  const text = input.replace(/^\ufeff/, '').replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
  const layout = findTableLayout(text);
  const isAdblockFile = /^(?:\[adblock|\|\|)/im.test(text);
  const found = new Collector();

  for (const row of readRows(text, layout?.separator ?? ',')) {
    const rule = readRuleLine(row.text, isAdblockFile);
    if (rule?.refusal) found.skip(row.line, row.text, rule.refusal);
    else if (rule) for (const name of rule.names) found.take(row.line, name);
    else if (layout) takeTableRow(found, row, layout);
    else takeItems(found, row.line, row.text);
    if (found.isFull) break;
  }
  return { entries: [...found.entries], skipped: found.skipped, skippedCount: found.skippedCount };
}

/** Whether text in a box for one entry is really a list, and so needs a preview. */
export function isList(text: string): boolean {
  if (/[\r\n]/.test(text.trim())) return true;
  return parseDomainList(text).entries.length > (normaliseDomain(text).entry ? 1 : 0);
}
