// The small pieces that the tools share.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Backend } from "../../backend.ts";
import { IconButton, type Navigation } from "../../views/parts.tsx";
import { t } from "../../words.ts";

export interface ToolProps {
  readonly backend: Backend;
  readonly navigation: Navigation;
}

interface HeadingProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly back?: string;
  onBack(): void;
  readonly children?: ComponentChildren;
}

export function Heading({ title, subtitle, back = t("page.home"), onBack, children }: HeadingProps) {
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <header class="heading">
      <IconButton icon="back" label={back} onClick={onBack} />
      <div class="title">
        <h1>{title}</h1>
        {subtitle && (
          <p>
            <span>{subtitle}</span>
          </p>
        )}
      </div>
      {children}
    </header>
  );
}

interface FileButtonProps {
  readonly accept?: string;
  readonly primary?: boolean;
  onFile(file: File): void;
  readonly children: ComponentChildren;
}

export function FileButton({ accept, primary, onFile, children }: FileButtonProps) {
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // Or else choosing the same file again would do nothing.
    currentTarget.value = "";
  }
  return (
    <label class={primary ? "button primary" : "button"}>
      {children}
      <input class="unseen" type="file" accept={accept} onChange={choose} />
    </label>
  );
}
