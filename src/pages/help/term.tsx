import type { JSX } from 'preact';

export function Term({
  icon,
  name,
  meaning,
}: {
  icon: JSX.Element;
  name: string;
  meaning: string;
}): JSX.Element {
  return (
    <div class="term">
      {icon}
      <h3>{name}</h3>
      <p>{meaning}</p>
    </div>
  );
}
