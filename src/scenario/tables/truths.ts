/** A spreadsheet saves TRUE and FALSE to CSV in the language that it runs in. */

const TRUE = "WAHR VRAI VERDADERO VERDADEIRO VERO WAAR SANT SAND SANN TOSI PRAWDA PRAVDA IGAZ DOĞRU ИСТИНА".split(" ");
const FALSE = "FALSCH FAUX FALSO ONWAAR FALSKT FALSK USANN EPÄTOSI FAŁSZ NEPRAVDA HAMIS YANLIŞ ЛОЖЬ".split(" ");

export function truthIn(cell: string): boolean | undefined {
  const word = cell.trim().toUpperCase();
  if (TRUE.includes(word)) return true;
  return FALSE.includes(word) ? false : undefined;
}
