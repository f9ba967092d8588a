import { createHash } from 'node:crypto';
import { minifySync, type Plugin } from 'vite';
import { type BootTexts, boot } from '../../web/src/boot.ts';
import { readCatalogs, translationOf } from '../lib/texts/catalogs.ts';

/** Its texts go by the language alone, whatever the region. */
function bootScript(): string {
  const catalogs = readCatalogs();
  const languages: Record<string, BootTexts> = {};
  for (const catalog of catalogs) {
    const text = (key: keyof BootTexts): string => {
      const english = catalogs[0].entries.get(`kit.${key}`)?.english;
      if (!english) throw new Error(`en.po has no "kit.${key}", which boot.ts needs.`);
      return translationOf(catalog, `kit.${key}`, english) ?? english;
    };
    languages[new Intl.Locale(catalog.tag).language] ??= {
      retry: text('retry'),
      loadFailed: text('loadFailed'),
      openedFromDisk: text('openedFromDisk'),
    };
  }
  return `<script>${minifySync('boot.js', `(${boot})(${JSON.stringify(languages)})`).code}</script>`;
}

/** What chat programs show for a link. Most of them want the picture's full address, which only `siteUrl` can give. */
export function previewTags(page: string, fileName: string, siteUrl: string | undefined): string {
  const picture = siteUrl
    ? new URL('preview.jpg', siteUrl.replace(/\/?$/, '/')).href
    : `${'../'.repeat(fileName.split('/').length - 1)}preview.jpg`;
  const properties = {
    type: 'website',
    title: /<title>(.+?)<\/title>/.exec(page)?.[1],
    description: /<meta name="description" content="(.+?)">/.exec(page)?.[1],
    image: picture,
    'image:width': 1200,
    'image:height': 630,
  };
  const tags = Object.entries(properties).map(([name, value]) => {
    if (value === undefined) throw new Error(`${fileName} needs a ${name} for its preview card.`);
    return `<meta property="og:${name}" content="${value}">`;
  });
  return [...tags, '<meta name="twitter:card" content="summary_large_image">'].join('');
}

/** Adds the checksum of each inline script and style to the page's Content-Security-Policy. */
function allowInline(page: string, fileName: string): string {
  let allowed = page;
  for (const [, tag, code = ''] of page.matchAll(/<(script|style)>(.*?)<\/\1>/gs)) {
    const directive = `${tag}-src 'self'`;
    if (!allowed.includes(directive)) throw new Error(`The policy of ${fileName} has no "${directive}".`);
    allowed = allowed.replace(directive, `$& 'sha256-${createHash('sha256').update(code).digest('base64')}'`);
  }
  return allowed;
}

/**
 * Gives each page web/src/boot.ts and a preview card, and publishes it under its public name. Both stay at their
 * depth, so relative addresses hold.
 */
export function publishPages(publicNames: Record<string, string>, siteUrl?: string): Plugin {
  return {
    name: 'chainfall-publish-pages',
    enforce: 'post',
    generateBundle(_options, bundle): void {
      const script = bootScript();
      for (const [name, fileName] of Object.entries(publicNames)) {
        const built = bundle[name];
        if (built?.type !== 'asset') continue;
        delete bundle[name];
        const page = `${built.source}`;
        const whole = page.replace('</title>', (end) => end + previewTags(page, fileName, siteUrl) + script);
        this.emitFile({ type: 'asset', fileName, source: allowInline(whole, fileName) });
      }
    },
  };
}
