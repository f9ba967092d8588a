/**
 * Runs clang-tidy on every core, skipping a file that has passed before with the same text, headers and settings.
 * Most of its time goes on the libraries' headers, so a folder's files are first tried joined into one.
 * Arguments: SDL's include folder, then files and folders. scripts/lint runs it, from the project's root.
 */
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';

type Batch = [string, ...string[]];

const [sdlHeaders = '', ...paths] = process.argv.slice(2);
const root = process.cwd();
const passes = join(process.env.CACHE ?? 'build', 'tidy');
const includeFolders = ['engine', 'tests', 'build/native/engine/cli/words'];
const read = (file: string): string => readFileSync(file, 'utf8');
const settings =
  execFileSync('clang-tidy', ['--version'], { encoding: 'utf8' }).match(/version .*/) + read('.clang-tidy');
const commands: { file: string; command: string }[] = JSON.parse(read('build/native/compile_commands.json'));

function sourcesIn(path: string): string[] {
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => sourcesIn(join(path, name)));
  return path.endsWith('.cpp') ? [relative(root, path)] : [];
}

/** The names that CMake defines for the file, each as an empty string: their values hold the checkout's path. */
function definitionsOf(source: string): string[] {
  const command = commands.find(({ file }) => file === resolve(source))?.command ?? '';
  return [...command.matchAll(/-D(CHAINFALL_\w+)=/g)].map(([, name]) => `-D${name}=""`);
}

/** The file, and the project's headers that it includes, however indirectly. */
function withHeaders(source: string): string[] {
  const files = new Set([source]);
  for (const file of files) {
    for (const [, name = ''] of read(file).matchAll(/^\s*#\s*include\s+"(.+)"/gm)) {
      const header = [dirname(file), ...includeFolders].map((folder) => join(folder, name)).find(existsSync);
      if (header) files.add(header);
    }
  }
  return [...files];
}

/** Where a clean result of the file, as it is now, is noted. */
function passOf(source: string): string {
  const inputs = [settings, definitionsOf(source), withHeaders(source).map((file) => [file, read(file)])];
  return join(passes, createHash('sha256').update(JSON.stringify(inputs)).digest('hex'));
}

/** Nothing if `file` is clean when compiled as `source` would be. */
async function faultsOf(file: string, source: string): Promise<string | undefined> {
  const includes = [...includeFolders.map((folder) => `-I${resolve(folder)}`), '-iquote', resolve(dirname(source))];
  const flags = ['-std=c++20', ...definitionsOf(source), ...includes, '-isystem', sdlHeaders];
  const options = ['--quiet', '--config-file=.clang-tidy', file, '--', ...flags];
  try {
    await promisify(execFile)('clang-tidy', options, { maxBuffer: 1 << 26 });
    return undefined;
  } catch (error) {
    const { stdout, message } = error as Error & { stdout?: string };
    return stdout || message;
  }
}

/** Joined as text, not included: some checks look at the main file alone. */
async function areCleanTogether(batch: Batch): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'chainfall-tidy-'));
  const joined = join(folder, 'joined.cpp');
  writeFileSync(joined, batch.map(read).join('\n'));
  const faults = await faultsOf(joined, batch[0]);
  rmSync(folder, { recursive: true });
  return faults === undefined;
}

/** The files of a batch that is not clean go back in the queue one by one, so a clash between them is no fault. */
async function work(queue: Batch[], failed: string[]): Promise<void> {
  for (let batch = queue.shift(); batch; batch = queue.shift()) {
    const notes = batch.map(passOf);
    const [source, ...others] = batch;
    const faults = others.length === 0 ? await faultsOf(source, source) : undefined;
    if (faults !== undefined) {
      console.error(faults);
      failed.push(source);
    } else if (others.length === 0 || (await areCleanTogether(batch))) {
      for (const note of notes) writeFileSync(note, '');
    } else {
      console.log(`clang-tidy: going through ${dirname(source)} file by file`);
      queue.push(...batch.map((file): Batch => [file]));
    }
  }
}

/** The largest first, so that the cores finish together. */
function inBatches(files: string[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const file of files) {
    const kind = [dirname(file), ...definitionsOf(file)].join();
    batches.set(kind, [file, ...(batches.get(kind) ?? [])]);
  }
  // In the order of a unity build, which the sources are known to fit.
  return [...batches.values()].map((batch) => batch.sort()).sort((a, b) => b.length - a.length);
}

const sources = paths.flatMap(sourcesIn);
const queue = inBatches(sources.filter((source) => !existsSync(passOf(source))));
const failed: string[] = [];
mkdirSync(passes, { recursive: true });
await Promise.all(Array.from({ length: Number(process.env.JOBS ?? 1) }, () => work(queue, failed)));
console.log(`clang-tidy: ${sources.length - failed.length} of ${sources.length} files are clean`);
process.exitCode = sources.length > 0 && failed.length === 0 ? 0 : 1;
