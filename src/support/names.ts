// Published as `meeplehall/names`, so it runs in a browser too.
import unhomoglyph from 'unhomoglyph';

/** Letters and symbols that are drawn as a gap: Hangul fillers, empty Braille, the null notehead. */
const GAP = /[\u115F\u1160\u3164\uFFA0\u2800\u{1D159}]/gu;
/** Includes every character that changes the direction of text. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\uFFF9-\uFFFC\u{13430}-\u{13440}]/gu;

/** A letter of a script in which a joiner may change the spelling: Arabic, the Indic ones and so on. */
const JOINING_LETTER = String.raw`(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{scx=Common}])\p{L}`;

/** Invisible characters, each in a place where it changes what is drawn. */
const NEEDED = [
  String.raw`[\u200C\u200D](?<=${JOINING_LETTER}\p{M}*.)`,
  // A variant of a letter, as in many Japanese surnames.
  String.raw`(?<=[\p{sc=Han}\p{sc=Myanmar}])[\uFE00-\uFE02\u{E0100}-\u{E01EF}]`,
  String.raw`(?<=\p{sc=Mongolian})(?<=\p{L})[\u180B-\u180F]`,
  // Emoji: a style, a keycap, a joined sequence, and the flags of England, Scotland and Wales.
  String.raw`(?<=\p{ExtPict})[\uFE0E\uFE0F]`,
  String.raw`(?<=[\d#*])\uFE0F(?=\u20E3)`,
  String.raw`(?<=\p{ExtPict}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{ExtPict})`,
  String.raw`(?<=\u{1F3F4})\u{E0067}\u{E0062}[\u{E0061}-\u{E007A}]{3}\u{E007F}`,
];
const NEEDED_OR_INVISIBLE = new RegExp(`(${NEEDED.join('|')})|${INVISIBLE.source}`, 'gu');

/** More accents on one letter than any language has spill over the lines around it. */
const PILE_OF_MARKS = /([\p{Mn}\p{Me}]{6})[\p{Mn}\p{Me}]+/gu;
/** A mark with no letter of its own would land on the text before it. */
const LOOSE_START = /^[\s\p{M}]+/u;

/** Text without what cannot be seen, or would disturb the text around it. It may be empty. */
export function visibleText(text: string): string {
  return text
    .replaceAll(GAP, ' ')
    .replaceAll(NEEDED_OR_INVISIBLE, '$1')
    .replaceAll(PILE_OF_MARKS, '$1')
    .replace(LOOSE_START, '')
    .trimEnd();
}

/** A stored name as it is shown. One from an early release may hold anything. */
export function shownName(name: string): string {
  return visibleText(name) || 'Unnamed';
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** What `<bdi>` does, for plain text: right-to-left words leave their neighbours in order. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** The same for names that differ only in case, spacing, or letters that look alike. */
function lookOf(name: string): string {
  const plain = name.normalize('NFKD').replaceAll(INVISIBLE, '').replaceAll(/\s/g, '');
  // Once in the case given and once in lower case. A capital I counts as an l, so a small one must.
  return unhomoglyph(unhomoglyph(plain).toLowerCase()).toLowerCase().replaceAll('i', 'l');
}

export interface Named {
  id: string;
  name: string;
}

export type NameOf = (one: Named) => string;

const SHORTEST_TAG = 4;

/** How many of their last characters tell these ids apart. */
function tagLength(ids: readonly string[]): number {
  let length = SHORTEST_TAG;
  while (new Set(ids.map((id) => id.slice(-length))).size < ids.length) length++;
  return length;
}

/**
 * Gives the name to show for each of those who appear together. One that looks like another's is
 * followed by the end of its id: `Bob (7a15)`. The same id may come more than once.
 */
export function tellApart(everybody: readonly (Named | null | undefined)[]): NameOf {
  const names = new Map(everybody.flatMap((one) => (one ? [[one.id, shownName(one.name)]] : [])));
  const alike = new Map<string, Named[]>();
  for (const [id, name] of names) {
    const look = lookOf(name);
    const group = alike.get(look) ?? [];
    group.push({ id, name });
    alike.set(look, group);
  }
  const tagged = new Map<string, string>();
  const tag = (group: readonly Named[]): void => {
    const length = tagLength(group.map(({ id }) => id));
    for (const { id, name } of group) tagged.set(id, `${name} (${id.slice(-length)})`);
  };
  for (const group of alike.values()) if (group.length > 1) tag(group);
  // Somebody may have taken "Bob (7a15)" as a name. This loop also meets the tags that it adds.
  for (const name of tagged.values()) tag(alike.get(lookOf(name)) ?? []);
  return ({ id, name }) => tagged.get(id) ?? shownName(name);
}
