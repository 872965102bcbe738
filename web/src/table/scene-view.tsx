import type { Area, Scene } from 'meeplehall/client';
import { classes } from '../shared/format.js';
import { Cards } from './areas/cards.js';
import { Field } from './areas/field.js';
import { Grid } from './areas/grid.js';
import { Counters, Dice, Notes, Track } from './areas/small.js';
import { useGlide } from './motion.js';
import { SeatName, tint, Words } from './seats.js';
import { Spot } from './spot.js';

function Contents({ area }: { area: Area }) {
  switch (area.kind) {
    case 'grid':
      return <Grid area={area} />;
    case 'track':
      return <Track area={area} />;
    case 'dice':
      return <Dice area={area} />;
    case 'counters':
      return <Counters area={area} />;
    case 'field':
      return <Field area={area} />;
    case 'notes':
      return <Notes area={area} />;
    default:
      return <Cards area={area} />;
  }
}

/** On a seat's own mat, "Seat 2's hand" is just "hand". */
function shortTitle({ title, seat }: Area): string {
  return seat === undefined ? title : title.replace(new RegExp(`^Seat ${seat}\\b('s|:|,)? ?`), '');
}

const LONG_NOTE = 40;

function Areas({ areas }: { areas: Area[] }) {
  return areas.map((area) => (
    <Spot
      key={area.id}
      thing={{ id: area.id, label: area.title }}
      className={`area area-${area.kind}`}
      plain
    >
      <h3>
        <Words>{shortTitle(area)}</Words>
      </h3>
      {area.note && (
        <p className={classes('area-note', area.note.length > LONG_NOTE && 'long')}>
          <Words>{area.note}</Words>
        </p>
      )}
      <Contents area={area} />
    </Spot>
  ));
}

interface SceneProps {
  scene: Scene;
  viewer: number | null;
  toMove: readonly number[];
}

function Mat({ scene, viewer, toMove, seat }: SceneProps & { seat: number }) {
  const areas = scene.areas.filter((area) => area.seat === seat);
  if (areas.length === 0) return null;
  const hands = areas.filter(({ kind }) => kind === 'hand' && seat === viewer);
  return (
    <section className={classes('mat', tint({ seat }), seat === viewer && 'mine')}>
      <h2>
        <SeatName seat={seat} />
        {toMove.includes(seat) && <span className="tag">to move</span>}
      </h2>
      <div className="areas">
        <Areas areas={[...hands, ...areas.filter((area) => !hands.includes(area))]} />
      </div>
    </section>
  );
}

const BULKY_CARDS = 12;
const BULKY_LINES = 5;

/** Such an area would push the viewer's own mat out of sight, so it goes after it. */
function isBulky(area: Area): boolean {
  if (area.kind === 'notes') return area.lines.length > BULKY_LINES;
  return area.kind === 'row' && area.cards.length > BULKY_CARDS;
}

/** Lays out any scene: boards first, then the middle of the table, the viewer's mat and the rest. */
export function SceneView(props: SceneProps) {
  const { scene, viewer } = props;
  const root = useGlide(scene);
  const shared = scene.areas.filter(({ seat }) => seat === undefined);
  const boards = shared.filter(({ kind }) => kind === 'grid' || kind === 'field');
  const middle = shared.filter((area) => !boards.includes(area));
  const mine = viewer !== null && <Mat {...props} seat={viewer} />;
  const others = [...new Set(scene.areas.flatMap(({ seat }) => seat ?? []))]
    .filter((seat) => seat !== viewer)
    .toSorted((left, right) => left - right);
  return (
    <div className={classes('felt', boards.length > 0 && 'with-board')} ref={root}>
      {boards.length > 0 && (
        <div className="boards">
          <Areas areas={boards} />
        </div>
      )}
      <div className="beside">
        {boards.length > 0 && mine}
        <div className="areas">
          <Areas areas={middle.filter((area) => !isBulky(area))} />
        </div>
        {boards.length === 0 && mine}
      </div>
      <div className="areas bulky">
        <Areas areas={middle.filter(isBulky)} />
      </div>
      <div className="mats">
        {others.map((seat) => (
          <Mat key={seat} {...props} seat={seat} />
        ))}
      </div>
    </div>
  );
}
