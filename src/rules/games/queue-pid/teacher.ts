import { columnAhead, COLUMNS } from './hall.js';
import { step, type Teacher } from './state.js';

function moveBy(teacher: Teacher, roll: number): 'step' | 'turn' | 'look' {
  if (roll === 2 || roll === 6) {
    teacher.look = roll === 2 ? 'left' : 'right';
    return 'look';
  }
  teacher.look = 'ahead';
  if (roll !== 1 && COLUMNS.includes(columnAhead(teacher))) {
    teacher.column = columnAhead(teacher);
    return 'step';
  }
  teacher.heading = teacher.heading === 'top' ? 'bottom' : 'top';
  return 'turn';
}

export const patrol = step('patrol', (table) => {
  const { teacher } = table.state;
  teacher.wary = teacher.distracted;
  if (teacher.distracted) {
    const roll = table.random.die();
    teacher.distracted = false;
    teacher.heading = roll % 2 === 1 ? 'bottom' : 'top';
    table.tell({ type: 'teacherResumed', roll, heading: teacher.heading });
  }
  const roll = table.random.die();
  const action = moveBy(teacher, roll);
  const { column, heading, look } = teacher;
  table.tell({ type: 'teacherMoved', roll, action, column, heading, look });
});
