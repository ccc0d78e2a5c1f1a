// The commands and their flags. Each command's code is imported only when it runs, to keep start-up short.
import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { COACH_MODES, COACH_SOURCES } from "../analysis/coach/advice.ts";
import { COUNT_SYSTEMS } from "../analysis/counting/systems.ts";
import { badInput, UpcardError } from "../core/errors.ts";
import { GAME_IDS } from "../games/index.ts";
import { listOf, printable } from "../util/text.ts";
import { type ProcessIo, Terminal } from "./shared/terminal.ts";

const EXIT = { done: 0, checkFailed: 1, badInput: 2 };
const GAME_HELP = listOf([...GAME_IDS, "the path of a game's module"], "or");

const COUNT_NAMES = COUNT_SYSTEMS.map(({ name }) => name).join(", ");

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const wholeNumber = (text: string): number => (/^\d+$/.test(text) ? Number(text) : Number.NaN);

/** Commander's error message on one line, with advice on what to do. */
function usageError(command: Command, { message }: CommanderError): UpcardError {
  const cause = message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()).replace(/\.$/, "");
  const [fault, suggestion] = cause.split("\n(Did you mean");
  const path = command.parent ? `upcard ${command.name()}` : "upcard";
  const advice = cause.endsWith("argument 'game'") ? `Choose from ${GAME_HELP}.` : `See: ${path} --help`;
  return badInput(`${fault}.${suggestion ? ` Did you mean${suggestion.slice(0, -1)}` : ""} ${advice}`);
}

const withUsageErrors = (command: Command): Command =>
  command.exitOverride((error) => {
    throw error.message.startsWith("error:") ? usageError(command, error) : error;
  });

const addCommand = (program: Command, name: string, description: string): Command =>
  withUsageErrors(program.command(name)).description(description);

/** The flags that `chooseRules` reads. */
const withRules = (command: Command): Command =>
  command
    .option("--preset <name>", "start from a named set of rules")
    .option("--rules <file>", "then apply a JSON file of options", collect)
    .option("--rule <key=value>", "then set one option (repeatable)", collect);

const addGameCommand = (program: Command, name: string, description: string, game = "<game>"): Command =>
  withRules(addCommand(program, name, description).argument(game, GAME_HELP));

function addServerCommands(program: Command, terminal: Terminal): void {
  addCommand(program, "serve", "serve the table for browsers, and host live tables")
    .option("--port <number>", "the port; 0 for any free one (default: 2121)", wholeNumber)
    .option("--host <address>", "0.0.0.0 lets phones on the network in (default: 127.0.0.1)")
    .option("--data <folder>", "the server's data folder (default: upcard-data)")
    .option("--origin <url>", "the address that players use, when a proxy is in front")
    .option("--allow-origin <url>", "another site whose pages may use upcard/client (repeatable)", collect)
    .option("--proxies <number>", "believe X-Forwarded-For from this many proxies (default: 0)")
    .option("--path <prefix>", "in a cluster, the prefix that leads to this process, such as /p1")
    .action(async (flags) => (await import("./commands/serve.ts")).serve(terminal, flags));

  const addDataCommand = (name: string, description: string): Command =>
    addCommand(program, name, description).option(
      "--data <folder>",
      "the server's data folder, unless DATABASE_URL is set (default: upcard-data)",
    );

  addDataCommand("audit", "check that a server's ledger balances and agrees with its rounds")
    .option("--json", "print the verdict as JSON")
    .action(async (flags) => (await import("./commands/audit.ts")).audit(terminal, flags));

  addDataCommand("backup", "copy a server's database, even while it runs")
    .argument("<file>", "a new file for the copy")
    .action(async (file, flags) => (await import("./commands/backup.ts")).backup(terminal, file, flags));

  addDataCommand("prune", "remove a server's tables that have not been used for a time")
    .requiredOption("--unused-for <time>", "hours, days or weeks, such as 12h, 90d or 8w")
    .option("--dry-run", "list the tables, and remove nothing")
    .option("--json", "print the tables as JSON")
    .action(async (flags) => (await import("./commands/prune.ts")).prune(terminal, flags));
}

function addGameplayCommands(program: Command, terminal: Terminal): void {
  addGameCommand(program, "play", "play in the terminal, or from piped input")
    .option("--seed <text>", "make the shuffles repeatable")
    .option("--save <file>", "add each round to a history that verify can check")
    .option("--cards <list>", "stack these cards on top of the first shoe")
    .option("--purse <chips>", "the chips to start with (default: 1000)")
    .addOption(
      new Option("--coach <when>", "advise never, when you type hint, or also after each mistake")
        .choices(COACH_MODES)
        .default("hint"),
    )
    .addOption(
      new Option("--coach-from <cards>", "advise from a full shoe, or from the cards seen since the shuffle")
        .choices(COACH_SOURCES)
        .default("shoe"),
    )
    .action(async (game, flags) => (await import("./commands/play/play.ts")).play(terminal, game, flags));

  addGameCommand(program, "rules", "show the rules in force, the options and the presets")
    .option("--json", "print the resolved options as JSON")
    .action(async (game, flags) => (await import("./commands/rules.ts")).rules(terminal, game, flags));

  addGameCommand(program, "deal", "play one round from given cards and moves", "[game]")
    .option("--cards <list>", 'the cards in dealing order, such as "T 6 9 K"')
    .option("--moves <list>", 'the moves in order, such as "hit stand"')
    .option("--bets <list>", "one bet for each seat (default: 10)")
    .option("--side <name=chips>", "a side bet on each seat, such as 21+3=5 (repeatable)", collect)
    .option("--json", "print the round as JSON")
    .addOption(
      new Option("--batch", "answer each JSON line on stdin with a JSON line").conflicts([
        "cards",
        "moves",
        "bets",
        "side",
        "preset",
        "rules",
        "rule",
      ]),
    )
    .action(async (game, flags) =>
      flags.batch
        ? (await import("./commands/batch.ts")).batch(terminal, game)
        : (await import("./commands/deal.ts")).deal(terminal, game, flags),
    );

  addCommand(program, "verify", "replay a saved history and check every payout")
    .argument("<file>", "a history, as play --save writes it")
    .option("--game <path>", "the module of the history's game, if that is your own")
    .option("--json", "print the verdict as JSON")
    .action(async (file, flags) => (await import("./commands/verify.ts")).verify(terminal, file, flags));
}

function addSolverCommands(program: Command, terminal: Terminal): void {
  addGameCommand(program, "edge", "compute the exact value of the game with best play")
    .option(
      "--shoe <counts>",
      "a depleted shoe: ten counts, aces first; in Seven and a Half and Siete y Media eight, halves first, after a count for any wild king",
    )
    .option("--options", "also show what each option is worth, changed one at a time")
    .option("--json", "print the value as JSON")
    .action(async (game, flags) => (await import("./commands/edge.ts")).edge(terminal, game, flags));

  addGameCommand(program, "hand", "compute the exact value of each move of one hand")
    .argument("<cards>", 'the hand, such as "T 6"')
    .option("--vs <card>", "the dealer's up card, or both where two are shown")
    .option("--seen <list>", "other cards known to be out of the shoe")
    .option("--after-split", "the hand came from a split, and began with its first card")
    .option("--doubles <number>", "how often the hand has doubled", wholeNumber)
    .option("--free", "the hand came from a free split, so the house put up its stake")
    .option("--json", "print the values as JSON")
    .action(async (game, cards, flags) =>
      (await import("./commands/hand.ts")).hand(terminal, game, cards, flags),
    );

  addGameCommand(program, "chart", "compute the strategy chart for these rules")
    .option("--format <name>", "table, csv, json or svg (default: table)")
    .option("--json", "the same as --format json")
    .action(async (game, flags) => (await import("./commands/chart.ts")).chart(terminal, game, flags));

  addGameCommand(
    program,
    "report",
    "compute the par sheet: returns, variance, results, the chart and each rule's worth",
  )
    .option("--format <name>", "text, html or json (default: text)")
    .option("--json", "the same as --format json")
    .action(async (game, flags) => (await import("./commands/report.ts")).report(terminal, game, flags));

  withRules(addCommand(program, "side", "compute the exact value of a side bet"))
    .argument("<name>", "perfect-pairs, 21+3, lucky-ladies, match-dealer, or one that your game defines")
    .option("--game <game>", `${GAME_HELP} (default: blackjack)`)
    .option("--pays <odds>", "other odds to 1, in the pay table's order, such as 9,9,9,9,9")
    .option("--json", "print the value as JSON")
    .action(async (name, flags) => (await import("./commands/side.ts")).side(terminal, name, flags));

  addGameCommand(program, "count", "compute the effects of removal, and a counting system's playing indices")
    .option("--count <name|tags>", `${COUNT_NAMES}, or tags such as "-1,1,1,1,1,1,0,0,0,-1"`)
    .option("--cut <decks>", "then put the cut card this many decks from the end, such as 1.5")
    .option("--ramp <steps>", 'rank the indices for these bets, such as "1:2,2:4" (default: a flat bet)')
    .option("--top <number>", "keep only the indices that gain the most; insurance counts as one")
    .option("--index-set <file>", "price your own indices against these, cell by cell")
    .option("--format <name>", "table, csv, json, or svg for the chart with its indices (default: table)")
    .option("--json", "print the figures as JSON")
    .action(async (game, flags) => (await import("./commands/count/count.ts")).count(terminal, game, flags));

  withRules(addCommand(program, "grade", "price your own strategy chart, and list its mistakes"))
    .argument("<files...>", "a chart as CSV, TSV, text, Markdown, xlsx or JSON; several files are one chart")
    .option("--game <game>", `${GAME_HELP} (default: blackjack)`)
    .option("--json", "print the grade as JSON")
    .action(async (files, flags) => (await import("./commands/grade.ts")).grade(terminal, files, flags));
}

function addSimulatorCommands(program: Command, terminal: Terminal): void {
  const withSimReport = (command: Command): Command =>
    command
      .option("--bankroll <units>", "give the risk of ruin for this bankroll")
      .option("--risk <share>", "give the bankroll for this risk of ruin (default: 5%)")
      .addOption(new Option("--csv", "print the result as CSV").conflicts("json"))
      .option("--json", "print the result as JSON, which merge can read");

  /** The flags that `readPlayFlags` reads. */
  const withPlay = (command: Command, defaultRounds: string): Command =>
    command
      .option("--cut <decks>", "then put the cut card this many decks from the end, such as 1.5")
      .option("--rounds <number>", `how many to play, such as 1e8 (default: ${defaultRounds})`)
      .option("--seed <text>", "make the run repeatable (default: drawn at random, and shown)")
      .option("--threads <number>", "the result is the same for any number (default: one for each core)")
      .option("--seats <number>", "seats that all play alike; the figures are the last one's (default: 1)")
      .option(
        "--chart <file>",
        "play by your own chart, as grade reads it (repeat for several files)",
        collect,
      )
      .option(
        "--side <name=share>",
        "a side bet in every round, as a share of the bet: 21+3=0.5 (repeatable)",
        collect,
      )
      .option("--count <name|tags>", `${COUNT_NAMES}, or a tag for each card value, aces first`)
      .option(
        "--ramp <steps>",
        'bets as count:units, such as "1:2,2:4"; 1 unit below them, or "<1:0" sits out; "3:2x6" is two hands',
      )
      .option("--indices", "vary play and insure by the count, with indices computed for these rules")
      .option(
        "--index-set <top:N|file>",
        "play only the N indices that gain the most, or those in your own file",
      )
      .option("--insure-at <count>", "insure from this count up")
      .option("--deck-estimate <decks>", "round the decks left to the nearest multiple of this, such as 0.5")
      .option("--leave-below <count>", "walk to a fresh shoe once the count is below this");

  withSimReport(
    withPlay(
      addGameCommand(program, "sim", "simulate many rounds played by the chart, with or without counting"),
      "1e7",
    )
      .option("--standard-error <units>", "play until the error is this small, such as 0.0001 or 0.01%")
      .option("--blocks <first-last>", "play only these blocks of a million rounds, such as 1-500"),
  ).action(async (game, flags) => (await import("./commands/sim/sim.ts")).sim(terminal, game, flags));

  withPlay(addGameCommand(program, "ramp", "find the bets that win the most within a risk of ruin"), "2.5e8")
    .requiredOption("--bankroll <chips>", "all that you can lose")
    .option("--risk <share>", "the most risk of ruin to take (default: 5%)")
    .requiredOption("--min <chips>", "the table's minimum, and the unit of a --ramp to price")
    .option("--spread <times>", "the most on a hand, as a multiple of the minimum")
    .option("--chip <chips>", "bet in multiples of this (default: 1)")
    .option("--per-hour <rounds>", "rounds dealt in an hour (default: 100)")
    .option("--hands <number>", "play this many hands at high counts")
    .option("--hands-from <count>", "the count from which to (default: about +2 in Hi-Lo)")
    .option("--enter-at <count>", "watch without betting below this count")
    .option("--hours <number>", "the length of a trip (default: 100)")
    .option("--trip-bankroll <chips>", "the chips taken on it (default: the bankroll)")
    .option("--goal <chips>", "a win to reach before ruin (default: the bankroll)")
    .option("--json", "print the ramp and its figures as JSON")
    .action(async (game, flags) => (await import("./commands/sim/ramp.ts")).ramp(terminal, game, flags));

  withSimReport(
    addCommand(program, "merge", "join the parts of a simulation that was split with --blocks").argument(
      "<files...>",
      "results, as sim --json prints them",
    ),
  ).action(async (files, flags) => (await import("./commands/sim/sim.ts")).merge(terminal, files, flags));
}

/** Replaces the text of a command's `game` argument or flag by the game, so that no command loads one itself. */
async function loadGames(_program: Command, command: Command): Promise<void> {
  const { loadGame } = await import("./shared/load-game.ts");
  const [first] = command.processedArgs;
  if (command.registeredArguments[0]?.name() === "game" && first !== undefined)
    command.processedArgs[0] = await loadGame(first);
  const flag = command.getOptionValue("game");
  if (flag !== undefined) command.setOptionValue("game", await loadGame(flag));
}

/** Says on stderr why a command stopped, and returns the exit status. */
export function reportFailure({ warn }: Terminal, error: unknown): number {
  // Commander has already printed the help or the version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  const message = error instanceof Error ? error.message : String(error);
  warn(printable(error instanceof UpcardError ? message : `Upcard could not finish: ${message}`));
  return EXIT.badInput;
}

/** Runs `upcard` with these arguments, and returns its exit status. */
export async function run(args: readonly string[], io: ProcessIo): Promise<number> {
  const terminal = new Terminal(io);
  const program = withUsageErrors(new Command("upcard"))
    .description(manifest.description)
    .version(manifest.version)
    .hook("preAction", loadGames)
    .addHelpText("after", "\nTo begin: upcard serve, or upcard play blackjack")
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: () => {},
    });
  addServerCommands(program, terminal);
  addGameplayCommands(program, terminal);
  addSolverCommands(program, terminal);
  addSimulatorCommands(program, terminal);
  try {
    await program.parseAsync(args, { from: "user" });
    return terminal.checkFailed ? EXIT.checkFailed : EXIT.done;
  } catch (error) {
    return reportFailure(terminal, error);
  }
}
