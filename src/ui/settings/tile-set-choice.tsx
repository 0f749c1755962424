import type { JSX } from 'preact';
import { choose, settings, TILE_SET_CHOICES } from '../../game/settings.ts';
import { settingsText } from '../../i18n/settings.ts';
import { artUrl } from '../art/icons.ts';
import { TILE_SETS } from '../art/tile-sets.ts';
import { Choice } from '../parts/choice.tsx';
import './tile-set-choice.css';

const SAMPLES = 3;

export function TileSetChoice(): JSX.Element {
  const { link, tileSets } = settingsText();
  const mixed = [TILE_SETS.characters[0], TILE_SETS.animals[0], TILE_SETS.characters[1]];
  return (
    <div class="tile-sets">
      <Choice
        label={link.tiles}
        options={TILE_SET_CHOICES}
        value={settings.tileSet.value}
        show={(set) => (
          <>
            <span>
              {(set === 'auto' ? mixed : TILE_SETS[set].slice(0, SAMPLES)).map((face) => (
                <img key={face} src={artUrl(face)} alt="" width={36} height={40} />
              ))}
            </span>
            {tileSets[set]}
          </>
        )}
        onChoose={(set) => choose('tileSet', set)}
      />
    </div>
  );
}
