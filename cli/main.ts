#!/usr/bin/env node
import { Command, type CommanderError, InvalidArgumentError, Option } from 'commander';
import { rendererSchema, targetSchema } from '../audit/project/settings';
import { describeError, errorCode, InputError, type Language } from '../audit/text';
import manifest from '../package.json';
import { apply, audit, EXIT, prewarm, ui, undo } from './commands';

const program = new Command('label-lens').description(manifest.description).version(manifest.version).exitOverride();

function command<Options extends { lang: Language }>(
  name: string,
  description: string,
  run: (project: string, options: Options) => Promise<number>,
): Command {
  return program
    .command(name)
    .description(description)
    .argument('<project>', "the project's folder, or any path inside its assets")
    .addOption(new Option('--lang <language>', 'the language of the output').choices(['en', 'zh']).default('en'))
    .action(async (project: string, options: Options) => {
      try {
        process.exitCode = await run(project, options);
      } catch (error) {
        console.error(
          error instanceof InputError || errorCode(error) ? `label-lens: ${describeError(error)[options.lang]}` : error,
        );
        process.exitCode = EXIT.unusableInput;
      }
    });
}

const withTarget = (subcommand: Command): Command =>
  subcommand
    .addOption(
      new Option('--target <target>', "where the game runs (default: the project's)").choices(targetSchema.options),
    )
    .addOption(
      new Option('--renderer <renderer>', "what draws the text (default: the project's)").choices(
        rendererSchema.options,
      ),
    );

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 65535.');
}

withTarget(command('audit', 'recommend a cache mode for every label', audit)).addOption(
  new Option('--format <format>', 'the form of the report').choices(['text', 'json', 'html']).default('text'),
);
withTarget(command('apply', 'apply the safe fixes', apply))
  .option('--dry-run', 'list the changes without making them')
  .option('--include-review', 'also apply the fixes that need review');
command('undo', 'take back the latest apply', undo);
command('prewarm', "write the runtime's pre-warm list", prewarm);
withTarget(command('ui', 'open the panel in a browser', ui))
  .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one', parsePort, 0)
  .option('--no-open', 'only print the URL');

// A reader such as `head` may close the pipe before the report ends.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: CommanderError) => {
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.unusableInput;
});
