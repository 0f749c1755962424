import type { JSX } from 'preact';
import './styles/confetti.css';

const PIECES = Array.from({ length: 44 }, (_, piece) => piece);
const GOLDEN = 0.618034;

/** Falls once. Multiples of the golden ratio scatter evenly, where chance would clump. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((piece) => (
        <i
          key={piece}
          style={{ '--x': (piece * GOLDEN) % 1, '--n': ((piece * 7) % 11) / 11, '--hue': piece * 47 }}
        />
      ))}
    </div>
  );
}
