import { adjacent, company, isAlive } from '../characters/stage.js';
import { distance, GRID } from '../components/board.js';
import { isGuard } from '../components/cast.js';
import { character, type Character, type State } from '../state.js';
import { beside, LONG_WAY, type Errand } from './errands.js';

/** The Usurper takes his epee back, and has a Guard march the thief away. */
function reprisal(state: State, rival: Character): Errand[] {
  const usurper = character(state, 'usurper');
  const target = rival.id;
  const stolen = rival.items.some(({ kind }) => kind === 'royal-epee');
  const begun = state.turn?.pieces.includes('usurper');
  if (!adjacent(usurper, rival) || !(stolen || begun)) return [];
  const guards = company(state, rival, adjacent).filter(({ id }) => isGuard(id));
  return [
    { who: 'usurper', action: 'takeBack', aim: { type: 'takeBack', target, goods: 'royal-epee' } },
    { who: 'usurper', action: 'acquire', aim: { type: 'acquire', target, goods: 'royal-epee' } },
    ...guards.map(({ id }): Errand => ({
      who: 'usurper',
      action: 'command',
      aim: { type: 'command', target: id },
    })),
  ];
}

function abductions(state: State, rival: Character): Errand[] {
  const gap = (square: number) => GRID.size - distance(square, rival.square);
  return company(state, rival, adjacent)
    .filter(({ id }) => isGuard(id))
    .map(({ id }) => ({
      who: id,
      gap,
      action: 'escort',
      aim: { type: 'escort', target: rival.id },
    }));
}

function foolery(state: State, rival: Character): Errand[] {
  // The Fool must move, if only onto his own square, for anybody to roll.
  const gap = (square: number) => beside(rival)(square) + 1;
  return gap(character(state, 'fool').square) <= LONG_WAY ? [{ who: 'fool', gap }] : [];
}

/** Ways to set a seat back with non-player characters, the best first. */
export function sabotage(state: State, seat: number): Errand[] {
  const rival = state.cast.find((who) => who.seat === seat && isAlive(who));
  return rival ? [reprisal, abductions, foolery].flatMap((mischief) => mischief(state, rival)) : [];
}
