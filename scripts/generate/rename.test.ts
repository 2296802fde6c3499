import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { generateTypes } from './types';

// One required field and one optional, which an open schema would otherwise let through.
const OLD_NAMES = /\b(timestamp_iso|blacklist_domains)\b/g;
const READS_ONE = new RegExp(`\\.${OLD_NAMES.source}`);

test('after a rename in openapi.yaml, the type checker points at each line that reads the old name', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-rename-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const source = join(folder, 'openapi.yaml');
  writeFileSync(source, readFileSync('openapi.yaml', 'utf8').replace(OLD_NAMES, '$1_renamed'));
  const types = await generateTypes(source);

  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const readers = fileNames.filter(
    (file) => file.startsWith(resolve('src')) && READS_ONE.test(readFileSync(file, 'utf8')),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (file === resolve('src/generated/types.ts') ? types : ts.sys.readFile(file));
  const program = ts.createProgram(readers, options, host);

  expect(readers.length).toBeGreaterThan(1);
  for (const name of readers) {
    const file = program.getSourceFile(name);
    const reported = program
      .getSemanticDiagnostics(file)
      .map(({ start }) => file.getLineAndCharacterOfPosition(start).line);
    const reading = file.text.split('\n').flatMap((text, line) => (READS_ONE.test(text) ? [line] : []));
    expect(reported, name).toEqual(expect.arrayContaining(reading));
  }
});
