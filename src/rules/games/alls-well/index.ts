import { defineGame, span } from '../../engine/index.js';
import { takeToken } from './acquiring.js';
import { advice } from './bots/advice.js';
import { dying, rescue } from './death.js';
import { homily } from './devotions.js';
import { toast } from './drinking.js';
import { bout, challenge } from './duelling.js';
import { eventSchema } from './events.js';
import { incite, meetFool, temper } from './fool.js';
import { moves } from './labels.js';
import { ceremony, consent } from './marriage.js';
import { destination, landing, setOut, shareDice, shudder, walking } from './movement.js';
import { notice } from './notice.js';
import { booking, drift, interval, npcPhase, npcTurn } from './npc-phase.js';
import { dispense } from './philtres.js';
import { resample } from './resample.js';
import { casting, endRound, enter, pickRole, playerTurn, round, vote } from './rounds.js';
import { scene } from './scene.js';
import { moveSchema, optionsSchema } from './schemas.js';
import { seenSchema } from './seen.js';
import { sentences } from './sentences.js';
import { checkOptions, scores, setup, type Types } from './state.js';
import { aimTalent, useTalent } from './talents.js';
import { forfeit } from './tokens.js';
import { aim, closeTurn, turn } from './turn.js';
import { view } from './view.js';
import { curtain, honour, pledge } from './vows.js';
import { prophecy } from './witches.js';
import { wooing } from './wooing.js';

export const allsWell = defineGame<Types>()({
  id: 'alls-well',
  title: "All's Well That Ends as You Like It",
  designer: 'Matt Mazurek and Jennifer Hardy',
  summary: 'Woo, duel and disguise your way through a Shakespeare play to a comic or a tragic end.',
  seatCounts: span(2, 6),
  rulesVersion: 1,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, seen: seenSchema },
  checkOptions,
  setup,
  start: { kind: 'casting' },
  rules: {
    casting,
    pickRole,
    enter,
    round,
    playerTurn,
    turn,
    aim,
    aimTalent,
    closeTurn,
    shareDice,
    setOut,
    destination,
    landing,
    walking,
    shudder,
    challenge,
    notice,
    wooing,
    bout,
    forfeit,
    takeToken,
    dispense,
    toast,
    homily,
    prophecy,
    meetFool,
    temper,
    incite,
    ceremony,
    consent,
    rescue,
    dying,
    pledge,
    honour,
    curtain,
    npcPhase,
    booking,
    npcTurn,
    drift,
    interval,
    vote,
    endRound,
  },
  anytime: useTalent,
  scores,
  moves,
  sentences,
  view,
  scene,
  resample,
  advice,
});
