import { squareNamed } from './board.js';
import type { Costume, ItemKind, Sex, Skill } from './items.js';

export const ROLES = ['ruler', 'innocent', 'twins', 'counselor', 'hero', 'wastrel'] as const;
export const PRINCIPALS = [
  'ruler',
  'innocent',
  'brother',
  'sister',
  'counselor',
  'hero',
  'wastrel',
] as const;
export const WITCHES = ['witch-1', 'witch-2', 'witch-3'] as const;
export const GUARDS = ['guard-1', 'guard-2', 'guard-3', 'guard-4'] as const;
export const EVERYONE = [
  ...PRINCIPALS,
  'usurper',
  'false-lover',
  'fool',
  'wench',
  'apothecary',
  ...WITCHES,
  ...GUARDS,
] as const;

export type Role = (typeof ROLES)[number];
export type Who = (typeof EVERYONE)[number];

interface Part {
  name: string;
  icon: string;
  sex: Sex;
  skills: Record<Skill, number>;
  equipment: readonly ItemKind[];
  /** Where it stands at first. A seat may move its own within that location. */
  start: string;
  role?: Role;
  grave?: string;
  /** What it wears at first, unless a seat says otherwise. */
  wears?: Costume;
  wooTokens?: number;
}

const ORDINARY = { woo: 2, duel: 2, acquire: 2 };

function witch(ordinal: string, start: string): Part {
  return {
    name: `the ${ordinal} Witch`,
    icon: '🧙',
    sex: 'woman',
    skills: ORDINARY,
    equipment: [],
    start,
  };
}

function guard(ordinal: string, start: string): Part {
  const skills = { woo: 2, duel: 4, acquire: 2 };
  return {
    name: `the ${ordinal} Guard`,
    icon: '💂',
    sex: 'man',
    skills,
    equipment: ['epee'],
    start,
  };
}

export const PARTS: Record<Who, Part> = {
  ruler: {
    name: 'the Rightful Ruler',
    icon: '🤴',
    sex: 'man',
    role: 'ruler',
    skills: { woo: 1, duel: 4, acquire: 3 },
    equipment: ['foreigner', 'epee'],
    start: 'p13',
    grave: 'n4',
  },
  innocent: {
    name: 'the Virtuous Innocent',
    icon: '🌷',
    sex: 'woman',
    role: 'innocent',
    skills: { woo: 4, duel: 1, acquire: 3 },
    equipment: ['shepherdess', 'ring'],
    wears: 'shepherdess',
    start: 'b7',
    grave: 'p4',
  },
  brother: {
    name: 'the Twin Brother',
    icon: '👨',
    sex: 'man',
    role: 'twins',
    skills: { woo: 2, duel: 4, acquire: 2 },
    equipment: ['minstrel', 'epee'],
    start: 'q13',
    grave: 'n6',
  },
  sister: {
    name: 'the Twin Sister',
    icon: '👩',
    sex: 'woman',
    role: 'twins',
    skills: { woo: 3, duel: 1, acquire: 4 },
    equipment: ['soldier', 'flute'],
    start: 'g7',
    grave: 'o6',
  },
  counselor: {
    name: 'the Faithful Counselor',
    icon: '📿',
    sex: 'man',
    role: 'counselor',
    skills: { woo: 2, duel: 3, acquire: 3 },
    equipment: ['scripture', 'homilies'],
    start: 'p1',
    grave: 'q4',
  },
  hero: {
    name: 'the Brash Hero',
    icon: '🤺',
    sex: 'man',
    role: 'hero',
    skills: { woo: 4, duel: 4, acquire: 0 },
    equipment: ['epee', 'epee'],
    start: 'h10',
    grave: 'p6',
  },
  wastrel: {
    name: 'the Amiable Wastrel',
    icon: '🥴',
    sex: 'man',
    role: 'wastrel',
    skills: { woo: 3, duel: 1, acquire: 4 },
    equipment: ['tankard', 'respectable-woman'],
    start: 'o10',
    grave: 'q6',
  },
  usurper: {
    name: 'the Usurper',
    icon: '👑',
    sex: 'man',
    skills: { woo: 1, duel: 4, acquire: 3 },
    equipment: ['royal-epee'],
    start: 'i1',
  },
  'false-lover': {
    name: 'the False Lover',
    icon: '🥬',
    sex: 'man',
    skills: { woo: 0, duel: 4, acquire: 4 },
    equipment: ['epee', 'purse'],
    start: 'k2',
  },
  fool: { name: 'the Fool', icon: '🃏', sex: 'man', skills: ORDINARY, equipment: [], start: 'j7' },
  wench: {
    name: 'the Tavern Wench',
    icon: '💁',
    sex: 'woman',
    skills: ORDINARY,
    equipment: [],
    wooTokens: 5,
    start: 'p8',
  },
  apothecary: {
    name: 'the Apothecary',
    icon: '⚗️',
    sex: 'man',
    skills: ORDINARY,
    equipment: [],
    start: 'f11',
  },
  'witch-1': witch('First', 'a1'),
  'witch-2': witch('Second', 'c1'),
  'witch-3': witch('Third', 'b2'),
  'guard-1': guard('First', 'h2'),
  'guard-2': guard('Second', 'j2'),
  'guard-3': guard('Third', 'h4'),
  'guard-4': guard('Fourth', 'j4'),
};

export function nameOf(who: Who): string {
  return PARTS[who].name;
}

export function roleName(role: Role): string {
  return role === 'twins' ? 'the Identical Twins' : nameOf(role);
}

/** The characters that move in one turn with this one: the twins are played together. */
export function troupe(who: Who | Role): Who[] {
  return who === 'twins' || who === 'brother' || who === 'sister' ? ['brother', 'sister'] : [who];
}

export function twinOf(who: Who): Who | null {
  if (who === 'brother') return 'sister';
  return who === 'sister' ? 'brother' : null;
}

export function isWitch(who: Who): boolean {
  return (WITCHES as readonly Who[]).includes(who);
}

export function isGuard(who: Who): boolean {
  return (GUARDS as readonly Who[]).includes(who);
}

const CLOSE_KIN: readonly (readonly Who[])[] = [
  ['ruler', 'usurper', 'innocent'],
  ['ruler', 'usurper', 'false-lover'],
  ['counselor', 'brother', 'sister'],
];

/** The cousins, the Innocent and the False Lover, are not close kin. */
export function closeKin(one: Who, other: Who): boolean {
  return CLOSE_KIN.some((family) => family.includes(one) && family.includes(other));
}

/** Whose grave lies on a square. */
export const GRAVES = new Map<number, Who>(
  EVERYONE.flatMap((who) => {
    const { grave } = PARTS[who];
    return grave ? [[squareNamed(grave), who] as const] : [];
  }),
);
