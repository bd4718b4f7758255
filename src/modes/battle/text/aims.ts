/** Words for where on the board an ability is aimed. */
import { columnOf, type Board, type Cell } from '../../../engine/board';
import { msg, type Message } from '../../../engine/message';
import { printCell } from '../../../engine/notation';
import { t } from '../../../platform/language/t';
import type { Ability, AimShape } from '../rules/definitions';
import { columnName } from './names';

const PROMPTS: Readonly<Record<AimShape, Message<{ ability: string }>>> = {
  cell: msg('Choose a gem on the board for {ability}.'),
  square: msg('Choose a square on the board for {ability}.'),
  row: msg('Choose a row on the board for {ability}.'),
  column: msg('Choose a column on the board for {ability}.'),
  colour: msg('Choose a colour on the board for {ability}.'),
};

/** In colour order. */
const AT_COLOURS: readonly Message<{ ability: Message }>[] = [
  msg('{ability} at every red gem:'),
  msg('{ability} at every orange gem:'),
  msg('{ability} at every yellow gem:'),
  msg('{ability} at every green gem:'),
  msg('{ability} at every cyan gem:'),
  msg('{ability} at every blue gem:'),
  msg('{ability} at every purple gem:'),
];

const rowName = (cell: Cell): string => printCell(cell)[1];

export const aimPrompt = (ability: string, shape: AimShape): string =>
  t(PROMPTS[shape], { ability });

/** What stands before a preview: "Wind Gust at row 4:", or with no aim, "Fire Bolt:". */
export function castHeading(
  board: Board,
  { name: ability, aim }: Ability,
  at: Cell | null,
): string {
  if (!aim || at === null) return t('{ability}:', { ability });
  const cell = printCell(at);
  const colour = board[at]?.colour ?? null;
  if (aim === 'colour' && colour !== null) return t(AT_COLOURS[colour], { ability });
  switch (aim) {
    case 'square':
      return t('{ability} at the square around {cell}:', { ability, cell });
    case 'row':
      return t('{ability} at row {row}:', { ability, row: rowName(at) });
    case 'column':
      return t('{ability} at column {column}:', { ability, column: columnName(columnOf(at)) });
    default:
      return t('{ability} at {cell}:', { ability, cell });
  }
}

export function aimAdvice(shape: AimShape, cell: Cell): string {
  if (shape === 'row') return t('Aim at row {row}.', { row: rowName(cell) });
  return shape === 'column'
    ? t('Aim at column {column}.', { column: columnName(columnOf(cell)) })
    : t('Aim at {cell}.', { cell: printCell(cell) });
}
