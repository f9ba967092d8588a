import { showNotice } from '../../kit/dialogs.tsx';
import { element } from '../../kit/dom.ts';
import { gameTitle, toast } from '../../kit/messages.ts';
import { strings } from './strings.ts';

/** The share sheet, else the clipboard, else the link to copy: plain HTTP has neither of the first two. */
export async function shareLink(url: string, text: string, heading: string, copiesText = false): Promise<void> {
  const copy = copiesText ? `${text}\n${url}` : url;
  try {
    return await navigator.share({ title: gameTitle(), text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(copy);
    toast(strings().linkCopied);
  } catch {
    const field = element('textarea', { readonly: '', rows: 6, 'aria-label': strings().copyLink }, copy);
    showNotice(heading, element('p', {}, strings().copyLink), field);
    field.focus();
    field.select();
  }
}

export const shareChallenge = (fragment: string, text: string, copiesText = false): Promise<void> =>
  shareLink(`${location.origin}${location.pathname}#${fragment}`, text, strings().challengeFriend, copiesText);
