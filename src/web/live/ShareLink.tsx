import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { liveText } from "../i18n/screens.ts";
import { copyFrom } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { fullAddress } from "./seat-links.ts";

const words = liveText.invite;

/** A link with one of these hosts works only on the computer that runs the server. */
const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

function QrCode({ text }: { text: string }) {
  const { data, size } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={words.qr}
      shape-rendering="crispEdges"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

interface ShareLinkProps {
  link: string;
  label: string;
  children: ComponentChildren;
}

/** A link to scan or to copy. Its children say what it is for. */
export function ShareLink({ link, label, children }: ShareLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <div class="invite">
      <QrCode text={link} />
      <div class="stack">
        {children}
        <div class="row">
          <input ref={field} type="text" readOnly value={link} aria-label={label} />
          <Button
            tone="primary"
            onClick={async () => field.current && setCopied(await copyFrom(field.current))}
          >
            {copied ? words.copied : words.copy}
          </Button>
        </div>
        {copied === false && <p role="alert">{words.notCopied}</p>}
        {THIS_COMPUTER.test(location.hostname) && <p class="caution">{words.localhost}</p>}
      </div>
    </div>
  );
}

export const Invite = ({ code, tableName }: { code: string; tableName: string | undefined }) => (
  <ShareLink link={fullAddress(href("t", code))} label={words.link}>
    {tableName !== undefined && <h2>{tableName}</h2>}
    <p class="table-code">{code}</p>
    <p class="lead">{words.help}</p>
  </ShareLink>
);
