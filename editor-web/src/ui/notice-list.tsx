import type { JSX } from 'preact';
import { notices } from '../notices.ts';
import { t } from '../strings/index.ts';
import { Button, Icon, IconButton } from './controls/index.ts';

const SHORT_TEXT = 40;

export function NoticeList(): JSX.Element {
  return (
    <section class="notices" aria-label={t().messages} aria-live="polite">
      {notices.shown.map((notice) => (
        <div
          key={notice}
          class={`notice ${notice.kind}${notice.action && notice.text.length > SHORT_TEXT ? ' long' : ''}`}
          role={notice.kind === 'error' ? 'alert' : undefined}
        >
          <Icon name={notice.kind === 'done' ? 'check' : notice.kind} />
          <div class="notice-text">
            <p>{notice.text}</p>
            {notice.details?.map((detail) => (
              <p key={detail} class="notice-detail">
                {detail}
              </p>
            ))}
          </div>
          {notice.action && (
            <Button
              label={notice.action.label}
              onClick={() => {
                notices.dismiss(notice);
                notice.action?.run();
              }}
            />
          )}
          <IconButton label={t().dismiss} icon="close" once onClick={() => notices.dismiss(notice)} />
        </div>
      ))}
      <div id="announcer" class="unseen" />
    </section>
  );
}
