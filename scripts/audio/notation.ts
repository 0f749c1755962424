// Numbered notation (简谱) in G: 1 is the G above middle C, and each ' or , moves a note an octave up or
// down. Every word lasts one step: - holds the note before it, . is a rest, and ~ slides up into a note.

const KEY_HERTZ = 392;
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];

export interface Note {
  hertz: number;
  step: number;
  steps: number;
  slides: boolean;
}

export function pitch(word: string): number {
  const [, degree, up, down] = /^~?([1-7])('*)(,*)$/.exec(word) ?? [];
  if (!degree) throw new Error(`"${word}" is not a note.`);
  return KEY_HERTZ * 2 ** (SEMITONES[Number(degree) - 1] / 12 + up.length - down.length);
}

export function readNotes(line: string): Note[] {
  const notes: Note[] = [];
  for (const [step, word] of line.trim().split(/\s+/).entries()) {
    if (word === '-') notes[notes.length - 1].steps++;
    else if (word !== '.') notes.push({ hertz: pitch(word), step, steps: 1, slides: word.startsWith('~') });
  }
  return notes;
}
