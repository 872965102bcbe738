/** What is printed on a card, besides its name and type. */
export interface Values {
  pawn: number;
  collectible: number;
  restoration: { cost: number; value: number } | null;
}

function values(pawn: number, collectible: number, cost?: number, value?: number): Values {
  return { pawn, collectible, restoration: cost && value ? { cost, value } : null };
}

/** Each type has one general card of each grade: some to spend, some to keep, some to restore. */
export const GENERAL_GRADES: readonly Values[] = [
  values(1, 2, 2, 8),
  values(1, 2),
  values(1, 3, 4, 13),
  values(2, 3, 2, 8),
  values(2, 3),
  values(1, 4, 3, 12),
  values(2, 4, 6, 18),
  values(3, 4, 3, 10),
  values(2, 5, 4, 15),
  values(4, 5),
  values(3, 6, 5, 17),
  values(2, 6, 7, 22),
  values(5, 6, 3, 12),
  values(3, 7),
  values(6, 7, 5, 16),
  values(4, 8, 8, 25),
];

/** And one auction card of each of these. */
export const AUCTION_GRADES: readonly Values[] = [
  values(7, 18, 8, 40),
  values(14, 22, 9, 41),
  values(10, 26, 14, 56),
  values(12, 32),
];

export interface Category {
  setBonus: number;
  /** Added to every collectible and restored value, so that a small set bonus has its reward. */
  premium: number;
  /** The names of its cards, separated by commas, in the order of the grades. */
  general: string;
  auction: string;
}

export const CATEGORIES = {
  antique: {
    setBonus: 3,
    premium: 0,
    general: `Dented Kettle, Odd Doorknob, Wobbly Stool, Oil Lamp, Butter Mould, Washstand,
      Spinning Wheel, Candlestick, Steamer Trunk, Pewter Tankard, Rocking Chair, Cuckoo Clock,
      Silver Teapot, Willow Platter, Brass Sextant, Rolltop Desk`,
    auction: 'Suit of Armour, Gilded Mirror, Longcase Clock, Imperial Vase',
  },
  art: {
    setBonus: 3,
    premium: 0,
    general: `Faded Poster, Napkin Doodle, Torn Seascape, Plaster Bust, Clay Owl, Sooty Portrait,
      Stained Glass, Woodcut, Silk Screen, Jade Frog, Still Life, Mosaic Panel, Bronze Dancer,
      Ink Landscape, Enamel Miniature, Tapestry`,
    auction: 'Flaking Fresco, Marble Torso, Attic Old Master, Blue Period Nocturne',
  },
  book: {
    setBonus: 1,
    premium: 1,
    general: `Old Almanac, Pulp Western, Pop-up Book, Family Cookbook, Railway Timetable, Ship Log,
      Star Atlas, Bird Guide, Fairy Tales, Debut Comic, Herbal, Explorer Diary, Gilt Psalter,
      Signed Novel, Encyclopedia, Folio of Maps`,
    auction: 'Scorched Scroll, Book of Hours, Lost Manuscript, First Folio',
  },
  gadget: {
    setBonus: 2,
    premium: 0,
    general: `Egg Timer, Slide Rule, Rotary Phone, Box Camera, Pocket Radio, Typewriter,
      Pinball Table, Barometer, Film Projector, Opera Glasses, Telegraph Key, Arcade Cabinet,
      Microscope, Spy Camera, Telescope, Kit Computer`,
    auction: 'Chess Automaton, Brass Orrery, Cipher Machine, Spare Satellite',
  },
  jewelry: {
    setBonus: 3,
    premium: 0,
    general: `Bent Hatpin, Mood Ring, Rusty Locket, Tie Clip, Glass Beads, Cameo, Pocket Watch,
      Cufflinks, Charm Bracelet, Gold Band, Amber Brooch, Broken Tiara, Opal Pendant,
      Jet Earrings, Signet Ring, String of Pearls`,
    auction: 'Shipwreck Torc, Emerald Collar, Jewelled Egg, Cursed Diamond',
  },
  memorabilia: {
    setBonus: 1,
    premium: 1,
    general: `Ticket Stub, Campaign Button, Team Pennant, Lunchbox, Snow Globe, Circus Banner,
      Neon Sign, Fair Medal, Tour Jacket, Rookie Card, Boxing Gloves, Soda Fountain,
      Relay Torch, Signed Baseball, Cup Trophy, Stage Costume`,
    auction: 'Monster Movie Suit, Champion Belt, Stunt Car, Moon Glove',
  },
  music: {
    setBonus: 2,
    premium: 0,
    general: `Tin Whistle, Mixtape, Cracked Ukulele, Harmonica, Tambourine, Accordion, Jukebox,
      Metronome, Banjo, Test Pressing, Gramophone, Barrel Organ, Silver Flute, Jazz Score,
      Saxophone, Pedal Harp`,
    auction: 'Smashed Guitar, Concert Grand, Master Violin, Unheard Symphony',
  },
  tool: {
    setBonus: 2,
    premium: 0,
    general: `Oil Can, Plumb Bob, Hand Drill, Folding Rule, Wooden Mallet, Apple Press, Hand Loom,
      Block Plane, Sewing Machine, Anvil, Shop Scales, Treadle Lathe, Chisel Set, Drafting Kit,
      Theodolite, Letterpress`,
    auction: 'Steam Tractor, Diving Helmet, Lighthouse Lens, Clockmaker Chest',
  },
  toy: {
    setBonus: 1,
    premium: 1,
    general: `Yo-yo, Bag of Marbles, One-eyed Bear, Spinning Top, Jack-in-the-box, Rag Doll,
      Pedal Car, Lead Soldiers, Marionette, Boxed Spaceman, Tin Robot, Rocking Horse,
      Die-cast Bus, Wooden Meeple, Train Set, Dollhouse`,
    auction: 'Carousel Tiger, Clockwork Circus, Toy Theatre, Prototype Action Hero',
  },
} as const satisfies Record<string, Category>;
