import { SESSION_EXPIRED_HEADER } from '../../common/widget-setup.ts';
import { later } from '../later.ts';
import { button, element, LOOK, post, showDialog } from './parts.ts';

const NOTICE_MS = 60_000;

/** Tells of a failed request, even where the site's own code would not. */
export function showFailures(): void {
  const send = window.fetch;
  const notice = element(
    'div',
    'position:fixed;top:8px;left:50%;translate:-50%;z-index:2147483646;padding:10px 18px;border-radius:8px;background:#b3261e;color:#fff;font:14px system-ui;pointer-events:none',
  );
  notice.role = 'alert';
  let closeDialog: (() => void) | undefined;
  const signIn = async (): Promise<void> => {
    await post('session');
    closeDialog?.();
    closeDialog = undefined;
  };

  window.fetch = async (...request) => {
    const response = await send(...request);
    if (response.headers.has(SESSION_EXPIRED_HEADER)) {
      const text = element('p', 'margin:0', 'Your last change was not saved. Sign in again, and then repeat it.');
      closeDialog ??= showDialog(
        'Your session has expired',
        text,
        button('Sign in again', LOOK.loud, () => void signIn()),
      );
    } else if (response.status >= 500) {
      notice.textContent = ((await response.clone().json()) as { error: string }).error;
      document.body.append(notice);
      later(() => notice.remove(), NOTICE_MS);
    } else if ((request[1]?.method ?? 'GET') !== 'GET' && !request[1]?.keepalive) notice.remove();
    return response;
  };
}
