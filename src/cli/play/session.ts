import { counted } from '../../common/words.js';
import { Refusal } from '../../rules/engine/refusal.js';
import { oneLine } from '../text-table.js';
import { menuOf, type Menu } from './menu.js';
import type { Situation, Seat } from './seat.js';

export interface Terminal {
  /** The next line typed, or null at the end of the input. */
  read(): Promise<string | null>;
  write(text: string): void;
}

const HELP = [
  "Type a move's number, or any move as JSON. Or:",
  '  all     list every move, with its JSON',
  '  look    show the table again',
  '  rules   show the rules',
  '  wait    let another seat move first, where one can (or just press Enter)',
  '  skip    wait, and pass over optional moves until you are needed',
  '  resign  give up the match',
  '  quit    leave',
];

/** What follows a line: another line, the next situation, the next that needs the person, or none. */
type Then = 'ask' | 'next' | 'skip' | 'quit';

function say(terminal: Terminal, ...texts: string[]): 'ask' {
  const lines = texts.flatMap((text) => text.split('\n'));
  terminal.write(`${lines.map(oneLine).join('\n')}\n`);
  return 'ask';
}

function describe({ text, mayWait, secondsLeft }: Situation, menu: Menu): string[] {
  return [
    text,
    ...menu.brief,
    ...(mayWait ? ['  or press Enter to let the others move.'] : []),
    ...(secondsLeft === null ? [] : [`You have ${counted(secondsLeft, 'second')}.`]),
  ];
}

function parseMove(line: string, { moves }: Menu): unknown {
  if (line.startsWith('{')) {
    try {
      return JSON.parse(line);
    } catch {
      throw new Refusal('BAD_INPUT', 'That is not JSON. Type "all" to see moves written out.');
    }
  }
  const chosen = /^\d+$/.test(line) ? moves[Number(line) - 1] : undefined;
  if (chosen) return chosen.move;
  throw new Refusal('BAD_INPUT', `Type a number from 1 to ${moves.length}, or "help".`);
}

async function obey(
  line: string,
  seat: Seat,
  terminal: Terminal,
  situation: Situation,
): Promise<Then> {
  const menu = menuOf(situation);
  const word = line.toLowerCase();
  switch (word) {
    case 'help':
    case '?':
      return say(terminal, ...HELP);
    case 'all':
      return say(terminal, ...menu.full);
    case 'look':
      return say(terminal, ...describe(situation, menu));
    case 'rules':
      return say(terminal, await seat.rules());
    case '':
    case 'wait':
    case 'skip':
      if (!situation.mayWait) return say(terminal, 'The match is waiting for you alone.');
      return word === 'skip' ? 'skip' : 'next';
    case 'quit':
      return 'quit';
    case 'resign':
      await seat.resign();
      return 'next';
    default:
      await seat.move(parseMove(line, menu));
      return 'next';
  }
}

async function decide(seat: Seat, terminal: Terminal, situation: Situation): Promise<Then> {
  for (;;) {
    const line = await terminal.read();
    if (line === null) return 'quit';
    try {
      const then = await obey(line.trim(), seat, terminal, situation);
      if (then !== 'ask') return then;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(terminal, error.message);
    }
  }
}

/** Lets a person play a seat, until the match ends or they leave. */
export async function playSession(seat: Seat, terminal: Terminal): Promise<void> {
  say(terminal, 'Type "rules" for the rules, and "help" for all that you can type.');
  let then: Then = 'next';
  while (then !== 'quit') {
    const situation = await seat.next(then === 'skip');
    say(terminal, '', ...situation.happened);
    if (situation.over) return;
    say(terminal, '', ...describe(situation, menuOf(situation)));
    then = await decide(seat, terminal, situation);
  }
  say(terminal, 'You leave the match unfinished.');
}
