import { Command, CommanderError, type Option } from 'commander';
import { version } from '../../package.json';
import { ContradictionError } from '../core/error.js';
import { printable } from '../report/printable.js';
import {
  discoveryFlags,
  extractionFlags,
  type Flags,
  FORMATS,
  outputFlags,
  rankingFlags,
  readingFlags,
  resourceFlag,
  ROW_FORMATS,
  TABLE_FORMATS,
} from './flags.js';
import { say, type Streams } from './terminal.js';

const EXIT = { done: 0, failed: 1, misused: 2 };
const FILES = 'CSV, TSV, JSON, JSON Lines or xlsx, gzipped or not; default, or "-": standard input';

const EPILOGUE = `
Examples:
  contradiction-intensity reviews.csv
  contradiction-intensity exports/*.xlsx --output report.html
  contradiction-intensity reviews.jsonl.gz --aspects 'battery,price=cost|fee' --period quarter
  contradiction-intensity aspects reviews.csv --output aspects.json

Exit status: ${EXIT.done} done, ${EXIT.failed} a file or a provider failed, ${EXIT.misused} the flags are wrong.`;

function define(
  command: Command,
  task: 'analyze' | 'listOpinions' | 'listAspects' | 'listShifters',
  options: Option[],
  streams: Streams,
): void {
  command.argument('[files...]', FILES);
  for (const option of options) command.addOption(option);
  command.action(async (files: string[]) => {
    if (files.length === 0 && streams.stdin.isTTY) command.help({ error: true });
    const [early] = Object.keys(command.parent?.opts() ?? {}).filter(
      (name) => command.parent?.getOptionValueSource(name) === 'cli',
    );
    if (early) command.error(`error: put the flags after '${command.name()}'.`);
    // Loaded here so that --help and a mistyped flag do not wait for the models.
    const tasks = await import('./tasks.js');
    await tasks[task](files.length === 0 ? ['-'] : files, command.opts<Flags>(), streams);
  });
}

function createProgram(streams: Streams): Command {
  const program = new Command('contradiction-intensity')
    .description('Find which aspect of which product, course or hotel divides its reviewers, and in whose words.')
    .usage('[command] [options] [files...]')
    .version(version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand(false)
    .enablePositionalOptions()
    .showHelpAfterError('Run contradiction-intensity --help to see the flags.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(text),
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    })
    .addHelpText('after', EPILOGUE);

  const opinions = program.command('opinions').description('write a row for what each review says of each aspect');
  const aspects = program.command('aspects').description('list what the reviews discuss, most discussed first');
  const shifters = program.command('shifters').description('mine the words that shift sentiment, from rated reviews');
  define(
    program,
    'analyze',
    [...outputFlags(FORMATS), ...extractionFlags(), ...rankingFlags(), ...readingFlags()],
    streams,
  );
  define(
    opinions,
    'listOpinions',
    [resourceFlag(), ...outputFlags(ROW_FORMATS), ...extractionFlags(), ...readingFlags()],
    streams,
  );
  define(aspects, 'listAspects', [...outputFlags(TABLE_FORMATS), ...discoveryFlags(), ...readingFlags()], streams);
  define(shifters, 'listShifters', [...outputFlags(FORMATS), ...readingFlags()], streams);
  return program;
}

/** Runs the command and returns its exit status. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  try {
    await createProgram(streams).parseAsync(args, { from: 'user' });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.misused;
    if (!(error instanceof ContradictionError)) throw error;
    say(streams, `error: ${error.message.replace(/^Option (\w+)/, '--$1')}`);
    return error.code === 'invalid-option' ? EXIT.misused : EXIT.failed;
  }
}
