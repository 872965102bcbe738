import { capitalised, listed, must } from '../../engine/index.js';

export const TRAITS = ['speed', 'toughness', 'wit', 'battle', 'diplomacy'] as const;
export type Trait = (typeof TRAITS)[number];
export type Modifiers = Record<Trait, number>;

interface Named {
  id: string;
  name: string;
  icon: string;
}

export interface Gene extends Named {
  modifiers: Modifiers;
}

export interface Environment extends Named {
  traits: Trait[];
}

function named(name: string, icon: string): Named {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, icon };
}

function gene(name: string, icon: string, some: Partial<Modifiers>): Gene {
  const modifiers = { speed: 0, toughness: 0, wit: 0, battle: 0, diplomacy: 0, ...some };
  return { ...named(name, icon), modifiers };
}

function environment(name: string, icon: string, ...traits: Trait[]): Environment {
  return { ...named(name, icon), traits };
}

/** Ten shapes of gene, each turned through all five traits, so that no trait is favoured. */
export const GENES: readonly Gene[] = [
  gene('Webbed', '🦆', { speed: 1 }),
  gene('Scaled', '🐊', { toughness: 1 }),
  gene('Third Eye', '👁️', { wit: 1 }),
  gene('Horned', '🐏', { battle: 1 }),
  gene('Fluffy', '🐑', { diplomacy: 1 }),

  gene('Six-Legged', '🐜', { speed: 2 }),
  gene('Lead-Lined', '🛡️', { toughness: 2 }),
  gene('2-Headed', '👥', { wit: 2 }),
  gene('Giant', '🦍', { battle: 2 }),
  gene('Clairvoyant', '🔮', { diplomacy: 2 }),

  gene('Winged', '🦇', { speed: 3, toughness: -1 }),
  gene('Stone-Skinned', '🗿', { toughness: 3, wit: -1 }),
  gene('Big-Brained', '🧠', { wit: 3, battle: -1 }),
  gene('Venomous', '🐍', { battle: 3, diplomacy: -1 }),
  gene('Flowering', '🌺', { diplomacy: 3, speed: -1 }),

  gene('Gaseous', '💨', { speed: 4, battle: -2 }),
  gene('Roach-Blooded', '🪳', { toughness: 4, diplomacy: -2 }),
  gene('Brain in a Jar', '🫙', { wit: 4, speed: -2 }),
  gene('Explosive', '💥', { battle: 4, toughness: -2 }),
  gene('Adorable', '🐶', { diplomacy: 4, wit: -2 }),

  gene('Amphibian', '🐸', { speed: 1, toughness: 1 }),
  gene('Android', '🤖', { toughness: 1, wit: 1 }),
  gene('Tentacled', '🐙', { wit: 1, battle: 1 }),
  gene('Lion-Maned', '🦁', { battle: 1, diplomacy: 1 }),
  gene('Feathered', '🦚', { diplomacy: 1, speed: 1 }),

  gene('Nocturnal', '🦉', { speed: 1, wit: 1 }),
  gene('Radioactive', '☢️', { toughness: 1, battle: 1 }),
  gene('Telepathic', '📡', { wit: 1, diplomacy: 1 }),
  gene('Clawed', '🐆', { battle: 1, speed: 1 }),
  gene('Photosynthetic', '🌿', { diplomacy: 1, toughness: 1 }),

  gene('Tiny', '🐭', { speed: 1, wit: 1, toughness: -2 }),
  gene('Insane', '🌀', { toughness: 1, battle: 1, wit: -2 }),
  gene('Serene', '🕊️', { wit: 1, diplomacy: 1, battle: -2 }),
  gene('Feral', '🐺', { battle: 1, speed: 1, diplomacy: -2 }),
  gene('Rooted', '🌳', { diplomacy: 1, toughness: 1, speed: -2 }),

  gene('Rubbery', '🎈', { speed: 2, toughness: 2, battle: -2 }),
  gene('Hermit-Shelled', '🐚', { toughness: 2, wit: 2, diplomacy: -2 }),
  gene('Web-Spinning', '🕸️', { wit: 2, battle: 2, speed: -2 }),
  gene('Crystalline', '💎', { battle: 2, diplomacy: 2, toughness: -2 }),
  gene('Bird-Brained', '🦜', { diplomacy: 2, speed: 2, wit: -2 }),

  gene('Electric', '⚡', { speed: 2, battle: 1, diplomacy: -1 }),
  gene('Blubbery', '🦭', { toughness: 2, diplomacy: 1, speed: -1 }),
  gene('Holographic', '💿', { wit: 2, speed: 1, toughness: -1 }),
  gene('Reptile-Jawed', '🦖', { battle: 2, toughness: 1, wit: -1 }),
  gene('Luminous', '💡', { diplomacy: 2, wit: 1, battle: -1 }),

  gene('Shapeshifting', '🎭', { speed: 1, toughness: 1, wit: 1, battle: -1, diplomacy: -1 }),
  gene('Fungal', '🍄', { toughness: 1, wit: 1, battle: 1, diplomacy: -1, speed: -1 }),
  gene('Hypnotic', '💫', { wit: 1, battle: 1, diplomacy: 1, speed: -1, toughness: -1 }),
  gene('Swarming', '🐝', { battle: 1, diplomacy: 1, speed: 1, toughness: -1, wit: -1 }),
  gene('Marsupial', '🦘', { diplomacy: 1, speed: 1, toughness: 1, wit: -1, battle: -1 }),
];

/** Each trait stands alone on two cards, and beside another on six. */
export const ENVIRONMENTS: readonly Environment[] = [
  environment('Flash Flood', '🌊', 'speed'),
  environment('Collapsing Freeway', '🌉', 'speed'),
  environment('Cosmic Rays', '☄️', 'toughness'),
  environment('Nuclear Winter', '❄️', 'toughness'),
  environment('Mad Scientist', '🧪', 'wit'),
  environment('Sealed Vault', '🔐', 'wit'),
  environment('Scrapyard Arena', '🏟️', 'battle'),
  environment('Killer Tomatoes', '🍅', 'battle'),
  environment('Bunker Election', '🗳️', 'diplomacy'),
  environment('Family Reunion', '🎂', 'diplomacy'),
  environment('Radiation Storms', '🌩️', 'speed', 'toughness'),
  environment('Acid Rain', '🌧️', 'speed', 'toughness'),
  environment('Glowing Plague', '🦠', 'toughness', 'wit'),
  environment('Long Famine', '🥫', 'toughness', 'wit'),
  environment('Robot Uprising', '🦾', 'wit', 'battle'),
  environment('Sewer Monster', '🕳️', 'wit', 'battle'),
  environment('Martian Invasion', '🛸', 'battle', 'diplomacy'),
  environment('Water Dispute', '🚰', 'battle', 'diplomacy'),
  environment('Angry Mob', '🔥', 'speed', 'diplomacy'),
  environment('Border Patrol', '🚧', 'speed', 'diplomacy'),
  environment('Reactor Countdown', '⏲️', 'speed', 'wit'),
  environment('Giant Insect Attack', '🦗', 'speed', 'battle'),
  environment('Buffalo Stampede', '🦬', 'toughness', 'battle'),
  environment('Cult Initiation', '🕯️', 'toughness', 'diplomacy'),
  environment('Black Market', '💰', 'wit', 'diplomacy'),
];

export const GENE_IDS = GENES.map(({ id }) => id);
export const ENVIRONMENT_IDS = ENVIRONMENTS.map(({ id }) => id);
const GENES_BY_ID = new Map(GENES.map((card) => [card.id, card]));
const ENVIRONMENTS_BY_ID = new Map(ENVIRONMENTS.map((card) => [card.id, card]));

export function geneWithId(id: string): Gene {
  return must(GENES_BY_ID.get(id), 'The gene');
}

export function environmentWithId(id: string): Environment {
  return must(ENVIRONMENTS_BY_ID.get(id), 'The environment');
}

export function signed(number: number): string {
  return number < 0 ? String(number) : `+${number}`;
}

export function modifiersText(modifiers: Modifiers): string {
  return TRAITS.filter((trait) => modifiers[trait] !== 0)
    .sort((left, right) => modifiers[right] - modifiers[left])
    .map((trait) => `${capitalised(trait)} ${signed(modifiers[trait])}`)
    .join(', ');
}

export function traitsText(traits: readonly Trait[]): string {
  return listed(traits.map(capitalised), 'or');
}

export function geneText(id: string): string {
  const { name, modifiers } = geneWithId(id);
  return `${name} (${modifiersText(modifiers)})`;
}

export function environmentText(id: string): string {
  const { name, traits } = environmentWithId(id);
  return `${name} (${traitsText(traits)})`;
}
