import { execSync } from "node:child_process";

export default function build() {
  execSync("npx tsc --noCheck", { stdio: "inherit" });
}
