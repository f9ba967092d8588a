import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

interface QrCodeProps {
  link: string;
  label: string;
  /** Shown in its place if the link is too long for one. */
  children?: ComponentChildren;
}

export function QrCode({ link, label, children }: QrCodeProps): ComponentChildren {
  const code = useMemo(() => {
    try {
      const { size, data } = encode(link, { border: 4 });
      return {
        size,
        path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
      };
    } catch {
      return undefined;
    }
  }, [link]);
  if (!code) return children;
  return (
    <svg class="qr" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={label}>
      <path d={code.path} />
    </svg>
  );
}
