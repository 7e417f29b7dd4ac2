// Carries out a Dockerfile without Docker. Each stage gets a folder as its root, and this machine's Node
// stands in for the base image. An instruction that cannot be carried out that way is an error.
import { cpSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, posix, relative } from "node:path";
import dockerignore from "@balena/dockerignore";
import { DockerfileParser } from "dockerfile-ast";
import { succeed } from "./shared.ts";

export const isRoot = process.getuid?.() === 0;

/** Only root can give files away. Anyone else goes on to run the result as themselves. */
const SHELL_PRELUDE = isRoot ? "" : "chown() { :; }; ";

const RECORDED = ["USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT", "CMD"];

/** Gives the last stage: its root, working folder, environment and the instructions that describe it. */
export async function rehearse(project: string, scratch: string) {
  const context = join(scratch, "context");
  const ignored = dockerignore({ ignorecase: false }).add(
    readFileSync(join(project, ".dockerignore"), "utf8"),
  );
  const filter = (path: string) => path === project || !ignored.ignores(relative(project, path));
  cpSync(project, context, { recursive: true, filter });

  const stages = [];
  const dockerfile = DockerfileParser.parse(readFileSync(join(project, "Dockerfile"), "utf8"));
  for (const instruction of dockerfile.getInstructions()) {
    const stage = stages.at(-1);
    const keyword = instruction.getKeyword();
    const text = instruction.getArgumentsContent().trim();
    if (keyword === "FROM" && instruction.getImageName() === "node") {
      const root = join(scratch, `stage-${stages.length}`);
      stages.push({ name: instruction.getBuildStage(), root, cwd: root, env: {} });
    } else if (keyword === "WORKDIR") {
      stage.cwd = pathIn(stage, text);
      mkdirSync(stage.cwd, { recursive: true });
    } else if (keyword === "ENV") {
      for (const property of instruction.getProperties()) stage.env[property.getName()] = property.getValue();
    } else if (keyword === "COPY") {
      copy(instruction, stages, context);
    } else if (keyword === "RUN" && !reachesOutside(text)) {
      await succeed(["sh", "-c", SHELL_PRELUDE + text], stage.cwd, stage.env);
    } else if (RECORDED.includes(keyword)) {
      stage[keyword] = text;
    } else {
      throw new Error(`Can't rehearse: ${keyword} ${text}`);
    }
  }
  return { ...stages.at(-1), context };
}

/** An absolute path or a system package would be this machine's own, not the stage's. */
const reachesOutside = (command: string) => /(^|[\s="'>])[/~]|\.\.|apt-get/.test(command);

export const pathIn = ({ root, cwd }, path: string) => join(posix.isAbsolute(path) ? root : cwd, path);

function copy(instruction, stages, context: string) {
  const from = instruction.getFromFlag()?.getValue();
  if (instruction.getFlags().length > (from ? 1 : 0)) throw new Error(`Can't rehearse: ${instruction}`);
  const origin = from ? stages.find(({ name }) => name === from).root : context;
  const paths = instruction.getArguments().map((argument) => argument.getValue());
  const destination = paths.pop();
  for (const path of paths) {
    const source = join(origin, path);
    const goesInside = statSync(source).isFile() && /(\/|^\.)$/.test(destination);
    const target = join(pathIn(stages.at(-1), destination), goesInside ? basename(path) : "");
    cpSync(source, target, { recursive: true, verbatimSymlinks: true });
  }
}
