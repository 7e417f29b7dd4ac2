// What the static site adds to its page's head. A static host sends no headers of ours, so that includes its policy.
import { html } from "hono/html";
import { PAGE_POLICY } from "../web/page.ts";
import type { Site } from "../web/site.ts";

export const MANIFEST = "manifest.webmanifest";
export const PREVIEW = { name: "preview.png", width: 1200, height: 630 };
/** By this the page knows that it has no bot, and the command knows its own folder. */
export const MARK = '<meta name="dailygrid-site" content="static" />';
export const COLOURS = { paper: "#f5efe3", darkPaper: "#14161f" };

export const iconName = (side: number): string => `icon-${side}.png`;

export async function headOf({ url, editions }: Site, title: string, description: string): Promise<string> {
  const tags = await html`<meta http-equiv="content-security-policy" content="${PAGE_POLICY}" />
    <meta name="referrer" content="no-referrer" />
    <meta name="dailygrid-editions" content="${JSON.stringify({ editions })}" />
    <meta name="theme-color" content="${COLOURS.darkPaper}" media="(prefers-color-scheme: dark)" />
    <meta name="theme-color" content="${COLOURS.paper}" />
    <meta name="description" content="${description}" />
    <meta property="og:type" content="website" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:image" content="${url ?? "./"}${PREVIEW.name}" />
    <meta property="og:image:width" content="${PREVIEW.width}" />
    <meta property="og:image:height" content="${PREVIEW.height}" />
    ${url && html`<meta property="og:url" content="${url}" />`}
    <meta name="twitter:card" content="summary_large_image" />
    <link rel="manifest" href="./${MANIFEST}" />
    <link rel="apple-touch-icon" href="./${iconName(192)}" />
    <title>${title}</title>`;
  return `${MARK}\n    ${tags}`;
}
