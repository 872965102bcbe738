export const ARRAS_COSTUMES = [
  'exotic-queen',
  'elderly-nurse',
  'wealthy-merchant',
  'dark-lady',
] as const;
export const COSTUMES = [
  'foreigner',
  'shepherdess',
  'minstrel',
  'soldier',
  'respectable-woman',
  ...ARRAS_COSTUMES,
] as const;
export const PHILTRES = ['sleeping-philtre', 'poison', 'love-philtre'] as const;
export const ANY_PHILTRES = [...PHILTRES, 'unknown-philtre'] as const;
export const ITEM_KINDS = [
  'epee',
  'royal-epee',
  'flute',
  'purse',
  'ring',
  'homilies',
  'scripture',
  'tankard',
  'ale',
  ...ANY_PHILTRES,
  ...COSTUMES,
] as const;
export const TOKENS = ['woo-token', 'luck-token', 'drunk-token'] as const;
export const SKILLS = ['woo', 'duel', 'acquire'] as const;

export type Costume = (typeof COSTUMES)[number];
export type Philtre = (typeof PHILTRES)[number];
export type AnyPhiltre = (typeof ANY_PHILTRES)[number];
export type ItemKind = (typeof ITEM_KINDS)[number];
export type Skill = (typeof SKILLS)[number];
export type Sex = 'man' | 'woman';

/** A thing of which there is one has its kind for an id. The others are numbered: `ale-12`. */
export interface Item {
  id: string;
  kind: ItemKind;
}

interface ItemData {
  name: string;
  icon: string;
  numbered?: true;
  /** The skill to whose rolls it adds `ITEM_BONUS`. */
  aids?: Skill;
  /** What its wearer is taken for. */
  looks?: Sex;
}

export const ITEM_BONUS = 2;

export const ITEMS: Record<ItemKind, ItemData> = {
  epee: { name: 'epee', icon: '🗡️', numbered: true },
  'royal-epee': { name: 'royal epee', icon: '⚔️', aids: 'duel' },
  flute: { name: 'flute', icon: '🎶', aids: 'woo' },
  purse: { name: 'purse', icon: '💰', aids: 'acquire' },
  ring: { name: 'engagement ring', icon: '💍' },
  homilies: { name: 'book of homilies', icon: '📗' },
  scripture: { name: 'book of scripture', icon: '📖' },
  tankard: { name: 'tankard', icon: '🍻' },
  ale: { name: 'ale', icon: '🍺', numbered: true },
  'sleeping-philtre': { name: 'sleeping philtre', icon: '💤', numbered: true },
  poison: { name: 'poison', icon: '☠️', numbered: true },
  'love-philtre': { name: 'love philtre', icon: '💘', numbered: true },
  'unknown-philtre': { name: 'unknown philtre', icon: '🧪', numbered: true },
  foreigner: { name: "foreigner's costume", icon: '🧳', looks: 'man' },
  shepherdess: { name: "shepherdess's costume", icon: '🐑', looks: 'woman' },
  minstrel: { name: "minstrel sister's costume", icon: '👗', looks: 'woman' },
  soldier: { name: "soldier brother's costume", icon: '🪖', looks: 'man' },
  'respectable-woman': { name: "respectable woman's costume", icon: '👒', looks: 'woman' },
  'exotic-queen': { name: "Exotic Queen's costume", icon: '👸', looks: 'woman' },
  'elderly-nurse': { name: "Elderly Nurse's costume", icon: '👵', looks: 'woman' },
  'wealthy-merchant': { name: "Wealthy Merchant's costume", icon: '🎩', looks: 'man' },
  'dark-lady': { name: "Dark Lady's costume", icon: '🖤', looks: 'woman' },
};

export function isCostume(kind: ItemKind): kind is Costume {
  return ITEMS[kind].looks !== undefined;
}

export function isPhiltre(kind: ItemKind): kind is AnyPhiltre {
  return (ANY_PHILTRES as readonly ItemKind[]).includes(kind);
}

export function isBlade({ kind }: Item): boolean {
  return kind === 'epee' || kind === 'royal-epee';
}

/** `supply.minted` is the last number given out. */
export function mint(supply: { minted: number }, kind: ItemKind): Item {
  return { id: ITEMS[kind].numbered ? `${kind}-${++supply.minted}` : kind, kind };
}

const TOKEN_NAMES = new Map([
  ['woo-token', 'a Woo token'],
  ['luck-token', 'a Luck token'],
  ['drunk-token', 'a drunk token'],
]);

/** An item's id or a kind of token, in words: `the flute`, `ale 12`, `a Woo token`. */
export function goodsName(id: string): string {
  const kind = ITEM_KINDS.find((known) => known === id);
  return kind ? `the ${ITEMS[kind].name}` : (TOKEN_NAMES.get(id) ?? id.replaceAll('-', ' '));
}
