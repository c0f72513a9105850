import { Command, CommanderError } from 'commander';
import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
import { version } from '../../package.json';
import { toUserError, getErrorCode } from '../services/error-handling';
import { EXIT } from './exit-codes';
import { formatDiagnostic, printToStderr, printJson } from './terminal';

/** The default export of `commands/<name>.ts`. It configures the command of that name; `--json` is added for it. */
export type DefineCommand = (command: Command) => void;

const modules = import.meta.glob<DefineCommand>(['./commands/*.ts', '!**/*.test.ts'], { import: 'default' });
const commands = Object.entries(modules).map(([file, load]) => ({ name: file.slice('./commands/'.length, -3), load }));

/** Loads only the command `requestedName`, or all commands when they must be listed. */
async function buildProgram(requestedName: string | undefined): Promise<Command> {
  const program = new Command('hexloom')
    .description('A studio for the worlds of hex strategy games.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => printToStderr(text.trimEnd()) })
    .showHelpAfterError('Add --help to see how it is used.');
  const match = commands.filter(({ name }) => name === requestedName);
  for (const { name, load } of match.length > 0 || requestedName === '--version' ? match : commands) {
    const command = program.command(name);
    (await load())(command);
    command.option('--json', 'print one JSON value and nothing else');
  }
  return program;
}

function reportFailure(error: unknown, args: string[]): number {
  const isJson = args.includes('--json');
  if (error instanceof CommanderError) {
    if (error.exitCode === EXIT.success) return EXIT.success;
    if (isJson) printJson({ error: { code: 'usage', message: error.message }, diagnostics: [] });
    return EXIT.usage;
  }
  const { code, message, diagnostics } = toUserError(error) ?? {
    code: 'internal',
    message: `${getErrorMessage(error)} (This is a fault in Hexloom. HEXLOOM_DEBUG=1 shows where.)`,
    diagnostics: [],
  };
  for (const diagnostic of diagnostics) printToStderr(formatDiagnostic(diagnostic));
  printToStderr(`error: ${message}`);
  if (process.env.HEXLOOM_DEBUG) console.error(error);
  if (isJson) printJson({ error: { code, message }, diagnostics });
  return code === 'bad-output' ? EXIT.usage : EXIT.problem;
}

export async function runProgram(args: string[]): Promise<void> {
  // A consumer such as `head` may close the pipe before the output ends.
  process.on('uncaughtException', (error) =>
    process.exit(getErrorCode(error) === 'EPIPE' ? 0 : reportFailure(error, args)),
  );
  try {
    await (await buildProgram(args[0])).parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = reportFailure(error, args);
  }
}
