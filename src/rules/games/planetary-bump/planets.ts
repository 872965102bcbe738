/** The default solar system, from its sun outwards. A size is a width in thousands of kilometres. */
export const PLANETS = [
  { name: 'Jitterbug', size: 4 },
  { name: 'Salsa', size: 11 },
  { name: 'Boogie', size: 13 },
  { name: 'Tango', size: 7 },
  { name: 'Big Mambo', size: 150 },
  { name: 'Hula', size: 110 },
  { name: 'Waltz', size: 52 },
  { name: 'Limbo', size: 2 },
];
