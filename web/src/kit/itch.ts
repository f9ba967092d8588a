/**
 * itch.io serves each upload from a folder of its own, and its pages pass no link on to the game that they frame. So a
 * link from there dies with its upload. This is where to find the game then; undefined on any other host.
 */
export function itchPage(
  { hostname }: { hostname: string } = location,
  referrer = document.referrer,
): string | undefined {
  if (!hostname.endsWith('.itch.zone')) return undefined;
  return /^https:\/\/[^/]+\.itch\.io\//.test(referrer) ? referrer : 'itch.io';
}
