/** What a file, pasted text or a link holds for the editor. */
import { checksumId, type Formatted, findLevel, type PackContents, type Problem, readFile, readLink } from '#game';
import { type AttemptsReading, challengeAttempt, readAttempts, readPackedLink, unpack } from '#game/sharing';
import { core } from '../core.ts';
import { draftFromText, inspect, problemKey } from '../model/draft.ts';
import { parseExactly } from '../model/json.ts';
import type { Arrival } from '../model/library.ts';
import { errorTexts, t } from '../strings/index.ts';

export interface Found extends Arrival {
  /** What could not be brought in, and why. */
  complaints: string[];
  attempts?: AttemptsReading;
  backup?: unknown;
}

const NOTHING: Found = { drafts: [], complaints: [] };
export const refusal = (complaints: string[]): Found => ({ drafts: [], complaints });

function findInLevel({ text, problems, playable }: Formatted, levelId?: string): Found {
  if (text === null) return refusal(errorTexts(problems));
  // Some mistakes, such as a key given twice, do not survive being read. They must not vanish unseen.
  const kept = new Set(playable ? [] : inspect({ text }).problems.map(problemKey));
  const lost = problems.filter((problem) => !kept.has(problemKey(problem)));
  return { drafts: [{ text, levelId }], complaints: errorTexts(lost) };
}

function findInPack({ id, pack, levels }: PackContents, problems: Problem[]): Found {
  const found = levels.map((level) => findInLevel(level, level.id ?? checksumId(level.text ?? '{}')));
  const drafts = found.flatMap((level) => level.drafts);
  const inLevels = found.flatMap((level, at) => level.complaints.map((why) => t().inLevel({ position: at + 1, why })));
  const complaints = [...errorTexts(problems), ...inLevels];
  if (drafts.length === 0) return refusal(complaints.length > 0 ? complaints : [t().emptyPack]);
  // The pack's form can mend a bad name or tip, but has no field for a bad version.
  const isVersionBad = problems.some(({ severity, path }) => severity === 'error' && path === '$.version');
  const header = isVersionBad ? JSON.stringify({ ...parseExactly(pack), version: undefined }) : pack;
  return { drafts, complaints, header, packId: id ?? undefined };
}

export function findInLink(address: string): Found {
  const link = readLink(core(), address);
  const packed = readPackedLink(core(), address);
  if (link.kind === 'none' && packed.kind !== 'none') {
    const { file, problems } = unpack(core(), packed);
    return file ? find(file, false) : refusal(errorTexts(problems));
  }
  if (link.result) return { ...NOTHING, attempts: challengeAttempt(core(), address) };
  const text = link.level ?? link.draft ?? (link.kind === 'level' ? findLevel(link.campaignId ?? '')?.text : undefined);
  if (text) return { ...NOTHING, drafts: [draftFromText(text)] };
  const [why = link.kind === 'daily' ? t().dailyLink : t().linkWithoutLevel, ...more] = errorTexts(link.problems);
  return refusal([why, ...more]);
}

export function find(source: string | Uint8Array, followsLinks = true): Found {
  const file = readFile(core(), source);
  if (file.kind === 'backup') return { ...NOTHING, backup: file.backup };
  if (file.kind === 'attempts') return { ...NOTHING, attempts: readAttempts(core(), source) };
  if (file.kind === 'link') return followsLinks ? findInLink(file.link) : refusal([t().linkWithoutLevel]);
  if (file.kind === 'pack') return findInPack(file, file.problems);
  return file.levels[0] ? findInLevel(file.levels[0]) : refusal(errorTexts(file.problems));
}
