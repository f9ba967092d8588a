/**
 * Runs clang-tidy on every core, skipping a file that has passed before with the same text, headers and settings.
 * Arguments: SDL's include folder, then files and folders. scripts/lint runs it, from the project's root.
 */
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';

const [sdlHeaders = '', ...paths] = process.argv.slice(2);
const root = process.cwd();
const passes = join(process.env.CACHE ?? 'build', 'tidy');
const includeFolders = ['engine', 'tests'];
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

async function isClean(source: string): Promise<boolean> {
  const flags = ['-std=c++20', ...definitionsOf(source)];
  const inputs = [settings, flags, withHeaders(source).map((file) => [file, read(file)])];
  const pass = join(passes, createHash('sha256').update(JSON.stringify(inputs)).digest('hex'));
  if (existsSync(pass)) return true;
  const includes = [...includeFolders.map((folder) => `-I${resolve(folder)}`), '-isystem', sdlHeaders];
  try {
    await promisify(execFile)('clang-tidy', ['--quiet', source, '--', ...flags, ...includes], { maxBuffer: 1 << 26 });
    writeFileSync(pass, '');
    return true;
  } catch (error) {
    const { stdout, message } = error as Error & { stdout?: string };
    console.error(stdout || message);
    return false;
  }
}

const sources = paths.flatMap(sourcesIn);
const queue = sources.values();
const failed: string[] = [];

async function work(): Promise<void> {
  for (const source of queue) if (!(await isClean(source))) failed.push(source);
}

mkdirSync(passes, { recursive: true });
await Promise.all(Array.from({ length: Number(process.env.JOBS ?? 1) }, work));
console.log(`clang-tidy: ${sources.length - failed.length} of ${sources.length} files are clean`);
process.exitCode = sources.length > 0 && failed.length === 0 ? 0 : 1;
