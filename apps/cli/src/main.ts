#!/usr/bin/env node
import { run } from "@dismouse/terminal";
import { Command } from "commander";
import { enableCompileCache, createRequire } from "node:module";
import * as codes from "./commands/codes.ts";
import * as evaluate from "./commands/evaluate.ts";
import * as generate from "./commands/generate.ts";
import * as logs from "./commands/logs.ts";
import * as measure from "./commands/measure.ts";
import * as recognise from "./commands/recognise.ts";
import * as studio from "./commands/studio.ts";

enableCompileCache();

const { version, description } = createRequire(import.meta.url)("../package.json") as Record<string, string>;
const program = new Command("dismouse").description(description).version(version);
for (const commands of [codes, logs, measure, generate, recognise, evaluate, studio]) commands.register(program);
await run(program);
