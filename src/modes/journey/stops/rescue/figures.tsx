// The chick, the hen and what goes with them. They are drawn here so that no Rescue waits for a picture.
import type { JSX } from 'preact';

export function Chick({ glad }: { glad?: boolean }): JSX.Element {
  return (
    <svg class="farm" viewBox="0 0 100 100" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <path fill="none" stroke="#e8710a" stroke-width={5} d="M39 88v10m-7 1h14M61 88v10m-7 1h14" />
      <path
        fill="#ffc420"
        d={
          glad
            ? 'M16 60Q-3 50 1 33q14 1 22 14zM84 60q19-10 15-27-14 1-22 14z'
            : 'M15 50Q0 58 2 74q13 0 20-10zM85 50q15 8 13 24-13 0-20-10z'
        }
      />
      <path
        fill="#ffdc3c"
        d="M43 14q-7-7-2-11 5 1 8 8 1-9 8-9 3 5-1 12 31 4 33 42 0 35-39 35T11 56q1-37 32-42z"
      />
      <g stroke="none">
        <ellipse fill="#fff2a0" cx={50} cy={75} rx={23} ry={13} />
        <ellipse fill="#ff9d7a" cx={25} cy={57} rx={7} ry={5} />
        <ellipse fill="#ff9d7a" cx={75} cy={57} rx={7} ry={5} />
      </g>
      {glad ? (
        <path fill="none" stroke-width={4.5} d="M27 46q7-10 14 0M59 46q7-10 14 0" />
      ) : (
        <>
          <path stroke="#2b1706" stroke-width={14} d="M34 43v2M66 43v2" />
          <path stroke="#fff" stroke-width={5} d="M36 41v.1M68 41v.1" />
        </>
      )}
      <path fill="#ff8a1e" stroke-width={2.5} d="m41 54 9-6 9 6-9 10zh18" />
    </svg>
  );
}

export function Hen({ glad }: { glad?: boolean }): JSX.Element {
  return (
    <svg class="farm" viewBox="0 0 100 100" aria-hidden="true">
      <path fill="none" stroke="#f59a1e" stroke-width={4.5} d="M46 86v11h-8M60 86v11h-8" />
      <path fill="#e8362a" d="M21 22q-7-13 2-14 4 0 6 4 0-10 7-9 5 1 4 9 5-6 9-1 3 6-6 13z" />
      <path fill="#e9d9bd" d="M72 52q-2-20 8-25 5 2 4 10 6-8 12-5 2 5-3 12 6 0 5 6-3 10-14 14z" />
      <path fill="#fffaf0" d="M14 38q0-20 18-20 17 0 19 22 3 12 18 10 11-2 20-4 4 42-38 42-37 0-37-50z" />
      <path fill="#e8362a" stroke-width={2.5} d="M15 43q-6 12 1 13t5-13z" />
      <path fill="#ffab1e" stroke-width={2.5} d="M16 32 2 39l15 6q4-6-1-13z" />
      <path fill="#efdfc2" stroke-width={2.5} d="M42 60q3 17 19 16 11-1 15-15-5 3-9 2" />
      <ellipse fill="#ffb3a0" stroke="none" cx={34} cy={44} rx={5.5} ry={4} />
      {glad ? (
        <path fill="none" d="M24 35q4-7 9 0" />
      ) : (
        <path stroke="#2b1706" stroke-width={7} d="M28 33v1" />
      )}
    </svg>
  );
}

export function Nest(): JSX.Element {
  return (
    <svg class="farm" viewBox="0 0 100 46" preserveAspectRatio="none" aria-hidden="true">
      <path fill="#b0712c" stroke-width={2.5} d="M4 8q46 12 92 0c0 24-20 36-46 36S4 32 4 8z" />
      <path
        fill="none"
        stroke="#f6cd72"
        stroke-width={3.5}
        d="M1 5l31 10m-8-5 40 6m-8-1 43-10M12 21l34 7m-8-6 48 0M26 34l28 3m-2-7 26-1"
      />
    </svg>
  );
}

export function Heart(): JSX.Element {
  return (
    <svg class="farm heart" viewBox="0 0 40 40" aria-hidden="true">
      <path fill="#ff4d6d" stroke="#fff" d="M20 36C-8 18 8-4 20 12 32-4 48 18 20 36z" />
    </svg>
  );
}
